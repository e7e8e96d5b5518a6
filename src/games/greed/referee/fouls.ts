import { facesShown } from '../../../core/tracks'
import type { Phrase } from '../../../core/phrase'
import { without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { type DiceState, diceToThrow } from '../state'
import { scoreRoll } from '../score'
import { phrase } from '../wording'
import type { Step } from './steps'

/** The rule that a throw broke, and the cure. */
export function foulIn({ faces, resting }: Step, state: DiceState): Phrase {
  const count = faces.length
  if (state.phase !== 'choose') {
    const due = diceToThrow(state)
    return phrase(count < due ? 'threw-too-few' : 'threw-too-many', { due, count })
  }
  const { scoring } = scoreRoll(state.rules, state.roll)
  if (count >= state.roll.length) return phrase('kept-none', { scoring })
  if (count + resting.seen.length < ALL_DICE - 1) return phrase('dice-unseen', { seen: count + resting.seen.length })
  const size = state.roll.length - count
  const setAside = without(facesShown(resting.seen), state.kept)
  const kept = without(setAside, without(setAside, state.roll)).slice(0, size)
  const idle = without(kept, scoreRoll(state.rules, kept).scoring)
  if (kept.length < size || !idle.length) return phrase('no-such-keep', { size })
  return idle.length < size ? phrase('kept-some-idle', { idle }) : phrase('kept-only-idle', { idle, scoring })
}
