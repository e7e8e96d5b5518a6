import { refuse } from '../util/refusal'
import { type Move, type Setup, start, type State, stepAll } from './game'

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
  canRedo: boolean
}

function undoStack(events: readonly GameEvent[]): { standing: number[]; undone: number[] } {
  const standing: number[] = []
  let undone: number[] = []
  events.forEach(({ type }, seq) => {
    if (type === 'undo') undone.push(standing.pop() ?? refuse('no-undo', 'There is nothing to undo.'))
    else if (type === 'redo') standing.push(undone.pop() ?? refuse('no-redo', 'There is nothing to redo.'))
    else {
      standing.push(seq)
      undone = []
    }
  })
  return { standing, undone }
}

/** Folds the events through the rules, and refuses a list with an illegal step. `known` saves folding again what is unchanged. */
export function replay(setup: Setup, events: readonly GameEvent[], known: readonly Play[] = []): Replayed {
  const { standing, undone } = undoStack(events)
  const current = new Map<number, Move[]>()
  for (const seq of standing) {
    const event = events[seq]
    if (event?.type === 'play') current.set(seq, event.moves)
    if (event?.type !== 'amend') continue
    for (const change of event.changes) {
      if (!current.has(change.seq)) refuse('no-play', 'That step is not part of the game now.')
      current.set(change.seq, change.moves)
    }
  }
  let state = known[0]?.before ?? start(setup)
  const plays = [...current].map(([seq, moves], index) => {
    const [before, old] = [state, known[index]]
    state = old?.before === before && old.moves === moves ? old.after : stepAll(before, moves)
    return { seq, moves, before, after: state }
  })
  return { state, plays, standing, canRedo: undone.length > 0 }
}
