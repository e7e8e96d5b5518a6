import { brief, type Line, scoresAloud, winnersAloud } from '../../core/calling'
import { headline } from '../../core/describe'
import { gameOf, type Move, type State, step } from '../../core/game'
import type { Play } from '../../core/log'
import { playAt } from '../../core/plays'
import type { StoredEvent } from '../../protocol/events'
import { shownNote } from './sentences'

const headlineOf = (play: Play | undefined): string => (play ? headline(play.before, play.moves) : '')

/** One line for the screen. `plays` are those that stand after the event. */
export function newsOf(event: StoredEvent, plays: readonly Play[]): string {
  if (event.type !== 'amend') return event.type === 'undo' ? 'Undone' : headlineOf(plays.at(-1))
  const rewritten = event.changes.filter(({ moves }) => moves.length).map(({ seq }) => seq)
  const told = headlineOf(playAt(plays, Math.max(...rewritten)) ?? plays.at(-1))
  return `${shownNote(event) || 'Corrected'}${told && `: ${told}`}`
}

function callPlay(from: State, moves: readonly Move[]): Line[] {
  const { caller, describe } = gameOf(from)
  let state = from
  return moves.flatMap((move, index) => {
    const before = state
    state = step(before, move)
    const lines = caller?.call(before, move, state) ?? [brief(`${describe(before, move, state).headline}.`)]
    // Nobody needs telling to do what the same play shows that they have done.
    return index < moves.length - 1 ? lines.filter(({ weight }) => weight === 'vital') : lines
  })
}

/** What the caller says. After anything but a plain play it gives every score, since any may have changed. */
export function callOf(event: StoredEvent, before: State, after: State): Line[] {
  const { caller, scores } = gameOf(after)
  const ending = after.phase === 'over' ? [winnersAloud(after.winners, scores(after))] : []
  if (event.type === 'play') return [...callPlay(before, event.moves), ...ending]
  const changed = JSON.stringify(scores(before)) !== JSON.stringify(scores(after))
  return [
    brief({ undo: 'Undone.', redo: 'Redone.', amend: 'Corrected.' }[event.type]),
    ...(changed ? [scoresAloud(scores(after))] : []),
    ...(caller?.recap(after) ?? []),
    ...ending
  ]
}
