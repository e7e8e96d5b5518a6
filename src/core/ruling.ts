import type { NonEmpty } from '../util/lists'
import { attempt, Refusal } from '../util/refusal'
import { headline } from './describe'
import { gameOf, type Move, scoresOf, type State, step, stepAll } from './game'
import type { Choice } from './game-module'
import { type Change, noSuchPlay, type Play } from './log'
import { indexOfPlay } from './plays'

export interface Effects {
  /** What happens to each later step that is altered or struck out. */
  consequences: string[]
  scores: [name: string, before: number, after: number][]
  winners: string[]
}

export interface Remedy extends Effects {
  label: string
  changes: Change[]
}

/** Something that only the players know, which would let later play stand. Each choice is for the play `seq`. */
export interface Query {
  seq: number
  text: string
  choices: Choice<Move>[]
}

export interface Preview {
  /** Why later play no longer stands, if it does not. */
  conflict?: string
  query?: Query
  remedies: NonEmpty<Remedy>
}

/** What the game would ask about the first illegal move of this play. */
function queryAbout(from: State, { seq, moves }: Change): Query | undefined {
  let state = from
  for (const [index, move] of moves.entries()) {
    const [before, after] = [state, attempt(() => step(state, move))]
    if (after instanceof Refusal) {
      const asked = gameOf(before).askAgain?.(before, move)
      const inPlace = (choice: Choice<Move>): Choice<Move> => ({
        ...choice,
        moves: [...moves.slice(0, index), ...choice.moves, ...moves.slice(index + 1)]
      })
      return asked && { seq, text: asked.text, choices: asked.choices.map(inPlace) }
    }
    state = after
  }
  return undefined
}

export function scoreChanges(before: State, after: State): Pick<Remedy, 'scores' | 'winners'> {
  const was = new Map(scoresOf(before))
  return { scores: scoresOf(after).map(([name, score]) => [name, was.get(name) ?? 0, score]), winners: after.winners }
}

function follow(
  { opening, plays, ending }: { opening: State; plays: readonly Play[]; ending: State },
  asked: readonly Change[],
  mend: boolean
): { remedy: Omit<Remedy, 'label'>; conflict?: string; query?: Query } {
  const changes = new Map(asked.map(({ seq, moves }) => [seq, moves]))
  const consequences: string[] = []
  let conflict: string | undefined
  let query: Query | undefined
  let state = opening
  for (const play of plays) {
    const [from, wanted] = [state, changes.get(play.seq)]
    let moves = wanted ?? play.moves
    const outcome = attempt(() => stepAll(from, moves))
    if (outcome instanceof Refusal) query ??= queryAbout(from, { seq: play.seq, moves })
    if (wanted && outcome instanceof Refusal && !conflict && !query) throw outcome
    const was = headline(play.before, play.moves)
    const unfit = moves.length > 0 && (outcome instanceof Refusal || (conflict !== undefined && !mend))
    if (unfit) {
      conflict ??= `"${was}" could not have followed. ${(outcome as Refusal).message}`
      const legal = (other: Move[]): boolean => !(attempt(() => stepAll(from, other)) instanceof Refusal)
      moves = (mend && gameOf(from).alternatives?.(from, moves).find(legal)) || []
      changes.set(play.seq, moves)
    }
    // A step that is still legal may now be another player's, or be worth something else.
    const now = headline(from, moves)
    if (unfit || (!wanted && now !== was))
      consequences.push(now ? `"${was}" becomes "${now}"` : `"${was}" is struck out`)
    state = stepAll(from, moves)
  }
  const remedy = { changes: [...changes].map(([seq, moves]) => ({ seq, moves })), consequences }
  return { remedy: { ...remedy, ...scoreChanges(ending, state) }, conflict, query }
}

/** What a correction would do to the game, with a choice of remedies when later play stops being legal. */
export function previewRuling(all: readonly Play[], changes: readonly Change[]): Preview {
  const from = changes.reduce((first, { seq }) => Math.min(first, indexOfPlay(all, seq)), all.length)
  const [first, last] = [all[from], all.at(-1)]
  if (!first || !last) return noSuchPlay()
  const played = { opening: first.before, plays: all.slice(from), ending: last.after }
  const { remedy, conflict, query } = follow(played, changes, true)
  if (!conflict) return { remedies: [{ label: 'Confirm', ...remedy }] }
  const cut = follow(played, changes, false).remedy
  const remedies: NonEmpty<Remedy> = [{ label: 'Play on from that point', ...cut }]
  if (JSON.stringify(cut.changes) !== JSON.stringify(remedy.changes))
    remedies.unshift({ label: 'Keep the later play that still fits', ...remedy })
  return { conflict, query, remedies }
}
