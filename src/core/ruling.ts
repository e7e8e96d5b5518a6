import type { NonEmpty } from '../util/lists'
import { attempt, Refusal, refuse } from '../util/refusal'
import { headline } from './describe'
import { gameOf, type Move, scoresOf, type State, stepAll } from './game'
import type { Change, Play } from './log'

export interface Remedy {
  label: string
  changes: Change[]
  /** What happens to each later step that is altered or struck out. */
  consequences: string[]
  scores: [name: string, before: number, after: number][]
  winners: string[]
}

export interface Preview {
  /** Why later play no longer stands, if it does not. */
  conflict?: string
  remedies: NonEmpty<Remedy>
}

function follow(
  { opening, plays, ending }: { opening: State; plays: readonly Play[]; ending: State },
  asked: readonly Change[],
  mend: boolean
): { remedy: Omit<Remedy, 'label'>; conflict?: string } {
  const changes = [...asked]
  const consequences: string[] = []
  let conflict: string | undefined
  let state = opening
  for (const play of plays) {
    const from = state
    const wanted = asked.find(({ seq }) => seq === play.seq)?.moves
    let moves = wanted ?? play.moves
    const outcome = attempt(() => stepAll(from, moves))
    if (wanted && outcome instanceof Refusal && !conflict) throw outcome
    if (moves.length && (outcome instanceof Refusal || (conflict && !mend))) {
      const was = headline(play.before, play.moves)
      conflict ??= `"${was}" could not have followed. ${(outcome as Refusal).message}`
      const legal = (other: Move[]): boolean => !(attempt(() => stepAll(from, other)) instanceof Refusal)
      moves = (mend && gameOf(from).alternatives?.(from, moves).find(legal)) || []
      changes.push({ seq: play.seq, moves })
      consequences.push(moves.length ? `"${was}" becomes "${headline(from, moves)}"` : `"${was}" is struck out`)
    }
    state = stepAll(from, moves)
  }
  const before = new Map(scoresOf(ending))
  const scores = scoresOf(state).map(([name, score]): Remedy['scores'][number] => [name, before.get(name) ?? 0, score])
  return { remedy: { changes, consequences, scores, winners: state.winners }, conflict }
}

/** What a correction would do to the game, with a choice of remedies when later play stops being legal. */
export function previewRuling(plays: readonly Play[], changes: readonly Change[]): Preview {
  const [first, last] = [plays[0], plays.at(-1)]
  if (!first || !last || !changes.length || changes.some(({ seq }) => !plays.some((play) => play.seq === seq)))
    refuse('no-play', 'That step is not part of the game now.')
  const played = { opening: first.before, plays, ending: last.after }
  const mended = follow(played, changes, true)
  if (!mended.conflict) return { remedies: [{ label: 'Confirm', ...mended.remedy }] }
  const cut = follow(played, changes, false).remedy
  const remedies: NonEmpty<Remedy> = [{ label: 'Play on from that point', ...cut }]
  if (JSON.stringify(cut.changes) !== JSON.stringify(mended.remedy.changes))
    remedies.unshift({ label: 'Keep the later play that still fits', ...mended.remedy })
  return { conflict: mended.conflict, remedies }
}
