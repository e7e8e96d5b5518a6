import type { Question } from '../protocol/events'
import type { Change } from './log'
import type { Finding, Grounds, Scorebook } from './referee'

/** A play as a referee now believes it. Two beliefs that share a key are about the same play. */
export interface Belief<M> extends Grounds {
  keys: (string | number)[]
  moves: M[]
}

/** A play that the referee has put in the record, and may still revise. */
export interface Recorded<M> extends Change<M> {
  keys: Belief<M>['keys']
  /** What was asked about it, so that nothing is asked twice. */
  asked: string
}

export const sharesKey = (a: Pick<Belief<never>, 'keys'>, b: Pick<Belief<never>, 'keys'>): boolean =>
  a.keys.some((key) => b.keys.includes(key))

export const sameMoves = <M>(a: readonly M[], b: readonly M[]): boolean => JSON.stringify(a) === JSON.stringify(b)

export const isBeliefIn = <M>(play: Recorded<M>, belief: Belief<M>): boolean =>
  sharesKey(play, belief) && sameMoves(play.moves, belief.moves)

const gistOf = (questions: readonly Question[]): string =>
  questions.map(({ piece, phrase }) => piece ?? phrase?.code).join()

/** Each recorded play with the belief that continues it, if any, and the beliefs that are new. */
function paired<M>(
  recorded: readonly Recorded<M>[],
  beliefs: readonly Belief<M>[]
): { pairs: [Recorded<M>, Belief<M> | undefined][]; added: Belief<M>[] } {
  const waiting = [...beliefs]
  // Nothing can be put in between two plays, so those after a gap are struck out and made again.
  const pairs = recorded.map((play): [Recorded<M>, Belief<M> | undefined] => [
    play,
    waiting[0] && sharesKey(play, waiting[0]) ? waiting.shift() : undefined
  ])
  return { pairs, added: waiting }
}

/** The fewest events that bring the record into line with the beliefs, and the record as they leave it. */
export function reconcile<M>(
  recorded: readonly Recorded<M>[],
  beliefs: readonly Belief<M>[],
  book: Pick<Scorebook<unknown, M>, 'questions' | 'nextSeq'>
): { findings: Finding<M>[]; recorded: Recorded<M>[] } {
  const { pairs, added } = paired(recorded, beliefs)
  const changeOf = ([{ seq }, belief]: (typeof pairs)[number]): Change<M> => ({ seq, moves: belief?.moves ?? [] })
  const moved = pairs.filter(([play, belief]) => !sameMoves(play.moves, belief?.moves ?? []))
  const reasked = pairs.filter(([play, belief]) => belief && gistOf(belief.questions) !== play.asked)
  const revised = [...new Set([...reasked, ...moved.filter(([, belief]) => belief?.questions.length)])]
  const subjects = revised.length ? revised : moved.slice(0, 1)
  const revisions = subjects.map((pair, index): Finding<M> => {
    const [{ seq }, { boxes = [], questions = [], inView = false } = {}] = pair
    // The first revision carries every change, since one alone might leave later play illegal.
    const others = index ? [] : moved.filter((other) => other !== pair)
    const settles = book.questions.filter((question) => question.seq === seq).map(({ id }) => id)
    return { type: 'revision', changes: [pair, ...others].map(changeOf), settles, boxes, questions, inView }
  })
  const plays = added.map(({ moves, boxes, questions, inView }): Finding<M> => ({
    type: 'play',
    moves,
    boxes,
    questions,
    inView
  }))
  const entry = (seq: number, { keys, moves, questions }: Belief<M>): Recorded<M> => ({
    seq,
    keys,
    moves,
    asked: gistOf(questions)
  })
  return {
    findings: [...revisions, ...plays],
    recorded: [
      ...pairs.flatMap(([{ seq }, belief]) => (belief ? [entry(seq, belief)] : [])),
      ...added.map((belief, index) => entry(book.nextSeq + revisions.length + index, belief))
    ]
  }
}
