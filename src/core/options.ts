import { refuse } from '../util/refusal'
import { points, quoted } from '../util/words'
import { parseWhole, withoutComment } from './record/values'

interface Named {
  /** The word that sets it in a record's header, and its flag on the command line. */
  name: string
  label: string
  /** Another option does this better, so the form and the Rules page show it only where it is in use. */
  superseded?: boolean
  /** Dice that show what it is about. */
  example?: string[]
}

export interface NumberField extends Named {
  kind: 'number'
  /** What a refusal calls it. */
  subject: string
  min: number
  max: number
  step?: number
  /** Values that the form offers as buttons. */
  usual?: { label: string; values: number[] }
  /** With this, a record must give the option. It is the value that the refusal suggests. */
  requiredSuchAs?: number
}

export interface SwitchField extends Named {
  kind: 'switch'
  /** Without these, its name alone turns it on, and "off" turns it off. */
  words?: { on: string; off: string }
}

export interface ChoiceField extends Named {
  kind: 'choice'
  choices: { value: string; label: string; explanation?: string }[]
}

interface Access<Setup, Value> {
  /** A house rule follows the word "house", and is written only where it differs from the standard game. */
  house?: boolean
  get(setup: Setup): Value
  set(setup: Setup, value: Value): Setup
}

/** One thing to choose about a game. The form, the record's header, the flags and the Rules page all come from it. */
export type Option<Setup> =
  (NumberField & Access<Setup, number>) | (SwitchField & Access<Setup, boolean>) | (ChoiceField & Access<Setup, string>)

const BY_NAME_ALONE = { on: '', off: 'off' }

function oneOf(text: string, allowed: readonly string[]): string {
  const typed = withoutComment(text).toLowerCase()
  const expected = allowed.map((word) => word || 'nothing').join(' or ')
  return allowed.includes(typed) ? typed : refuse('option', `Expected ${expected}, not ${quoted(typed)}.`)
}

export function withTypedValue<Setup>(setup: Setup, option: Option<Setup>, text: string): Setup {
  switch (option.kind) {
    case 'number':
      return option.set(setup, parseWhole(text, option.subject))
    case 'switch': {
      const { on, off } = option.words ?? BY_NAME_ALONE
      return option.set(setup, oneOf(text, [on, off]) === on)
    }
    case 'choice': {
      const allowed = option.choices.map(({ value }) => value)
      return option.set(setup, oneOf(text, allowed))
    }
  }
}

/** The value as a record writes it. */
export function typedValue<Setup>(setup: Setup, option: Option<Setup>): string {
  if (option.kind !== 'switch') return String(option.get(setup))
  const { on, off } = option.words ?? BY_NAME_ALONE
  return option.get(setup) ? on : off
}

export function valueInWords<Setup>(setup: Setup, option: Option<Setup>): string {
  if (option.kind === 'switch') return option.get(setup) ? 'yes' : 'no'
  return option.kind === 'number' ? points(option.get(setup)) : option.get(setup)
}
