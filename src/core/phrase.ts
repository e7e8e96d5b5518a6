import { z } from 'zod'

const Value = z.union([z.string().max(500), z.number()])

/** Something to be said, as it is stored: a code and its values. A game's wording makes the sentence when it is shown. */
export const Phrase = z.object({
  code: z.string().max(40),
  values: z.record(z.string().max(40), z.union([Value, z.array(Value).max(32)])).optional()
})
export type Phrase = z.infer<typeof Phrase>

/** The sentence for each code. A code that has been stored keeps its entry for good. */
export type Wording<State> = Record<string, (values: never, state: State) => string>

type ValuesOf<Sentence> = Sentence extends (...input: infer Input) => string
  ? Input extends []
    ? []
    : [values: Input[0]]
  : never

/** Gives a function that makes phrases, and takes only the codes and values that this wording can say. */
export function phrasesOf<W extends Wording<never>>(): <Code extends keyof W & string>(
  code: Code,
  ...values: ValuesOf<W[Code]>
) => Phrase {
  return (code, ...[values]) => (values ? { code, values: values as Phrase['values'] } : { code })
}

/** A phrase from a later release, or one whose values do not fit, is shown as its code: the game must still open. */
export function sentence<State>(wording: Wording<State>, { code, values = {} }: Phrase, state: State): string {
  const say = Object.hasOwn(wording, code) ? wording[code] : undefined
  try {
    return say?.(values as never, state) ?? code
  } catch {
    return code
  }
}
