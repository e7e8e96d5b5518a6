import { refuse } from '../util/refusal'
import { type Move, type Setup, start, type State, stepAll } from './game'
import { indexOfPlay } from './plays'

export const MOST_EVENTS = 20_000

/** New moves for an earlier play. With none, the play is struck out. */
export interface Change<M = Move> {
  seq: number
  moves: M[]
}

/** A game is a list of these, and an event's `seq` is its place in the list. None is ever removed. */
export type GameEvent =
  | { type: 'play'; moves: Move[] }
  | { type: 'amend'; changes: Change[]; note?: string }
  | { type: 'undo' }
  | { type: 'redo' }

export interface Play<S = State, M = Move> extends Change<M> {
  before: S
  after: S
}

export interface Replayed {
  state: State
  /** The plays that stand, as amended. */
  plays: Play[]
  /** The plays and amendments that have not been undone. */
  standing: number[]
  /** Those that a redo can bring back, the next one last. */
  undone: number[]
  /** For each amendment that stands, the moves that it replaced. */
  replaced: Map<number, Change[]>
}

const nothingTo = (what: 'undo' | 'redo'): never => refuse(`no-${what}`, `There is nothing to ${what}.`)
export const noSuchPlay = (): never => refuse('no-play', 'That step is not part of the game now.')

function noteOnStacks(
  { standing, undone }: Pick<Replayed, 'standing' | 'undone'>,
  { type }: GameEvent,
  seq: number
): void {
  if (type === 'undo') undone.push(standing.pop() ?? nothingTo(type))
  else if (type === 'redo') standing.push(undone.pop() ?? nothingTo(type))
  else {
    standing.push(seq)
    undone.length = 0
  }
}

function folded(from: State, changes: readonly Change[]): { plays: Play[]; state: State } {
  let state = from
  const plays = changes.map(({ seq, moves }) => {
    const before = state
    state = stepAll(before, moves)
    return { seq, moves, before, after: state }
  })
  return { plays, state }
}

/** Folds the events through the rules, and refuses a list with an illegal step. */
export function replay(setup: Setup, events: readonly GameEvent[]): Replayed {
  const stacks = { standing: [] as number[], undone: [] as number[] }
  events.forEach((event, seq) => noteOnStacks(stacks, event, seq))
  const [current, replaced] = [new Map<number, Move[]>(), new Map<number, Change[]>()]
  for (const at of stacks.standing) {
    const event = events[at]
    if (event?.type === 'play') current.set(at, event.moves)
    if (event?.type !== 'amend') continue
    replaced.set(
      at,
      event.changes.map(({ seq }) => ({ seq, moves: current.get(seq) ?? noSuchPlay() }))
    )
    for (const { seq, moves } of event.changes) current.set(seq, moves)
  }
  const changes = [...current].map(([seq, moves]) => ({ seq, moves }))
  return { ...folded(start(setup), changes), ...stacks, replaced }
}

/** The plays from index `from` onwards become `plays`. */
interface Rewrite {
  from: number
  plays: Play[]
  state: State
  replaces?: Change[]
}

function amended({ plays, state }: Replayed, changes: readonly Change[]): Rewrite {
  const replaces = changes.map(({ seq }) => ({ seq, moves: plays[indexOfPlay(plays, seq)]?.moves ?? noSuchPlay() }))
  const from = changes.reduce((first, { seq }) => Math.min(first, indexOfPlay(plays, seq)), plays.length)
  const wanted = new Map(changes.map(({ seq, moves }) => [seq, moves]))
  const tail = plays.slice(from).map(({ seq, moves }) => ({ seq, moves: wanted.get(seq) ?? moves }))
  return { from, replaces, ...folded(plays[from]?.before ?? state, tail) }
}

function rewriteFor(log: Replayed, events: readonly GameEvent[], event: GameEvent | undefined, seq: number): Rewrite {
  if (event?.type === 'play') return { from: log.plays.length, ...folded(log.state, [{ seq, moves: event.moves }]) }
  if (event?.type === 'amend') return amended(log, event.changes)
  if (event?.type === 'redo') {
    const again = log.undone.at(-1) ?? nothingTo('redo')
    return rewriteFor(log, events, events[again], again)
  }
  const restored = log.replaced.get(log.standing.at(-1) ?? nothingTo('undo'))
  if (restored) return { ...amended(log, restored), replaces: undefined }
  return { from: log.plays.length - 1, plays: [], state: log.plays.at(-1)?.before ?? log.state }
}

/**
 * Tries one more event, and gives the game as it would then stand. Nothing changes until `apply` is called.
 * Only the plays from the first one that it touches are folded again, so a step costs the same in a game of any length.
 */
export function prepare(
  log: Replayed,
  events: readonly GameEvent[],
  event: GameEvent
): { state: State; apply(): void } {
  const seq = events.length
  const { from, plays, state, replaces } = rewriteFor(log, events, event, seq)
  return {
    state,
    apply() {
      if (event.type === 'undo') log.replaced.delete(log.standing.at(-1) ?? seq)
      noteOnStacks(log, event, seq)
      if (replaces) log.replaced.set(log.standing.at(-1) ?? seq, replaces)
      log.plays.length = from
      for (const play of plays) log.plays.push(play)
      log.state = state
    }
  }
}
