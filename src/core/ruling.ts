import { headline } from './describe'
import { legalKeeps } from '../games/greed/score'
import { type Move, scoresOf, type State, stepAll } from './game'
import type { Change, Play } from './log'
import { attempt, Refusal, refuse } from '../util/refusal'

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
  remedies: Remedy[]
}

const isDecision = ({ type }: Move): boolean => type === 'keep' || type === 'stick' || type === 'forfeit'

/** The nearest legal readings of a step: the same throw, after a different decision. */
function alternatives(state: State, moves: readonly Move[]): Move[][] {
  if (state.game === 'diddly-squat') return []
  const rest = moves.filter((move) => !isDecision(move))
  const size = moves.find((move) => move.type === 'keep')?.dice.length
  const keeps = legalKeeps(state.rules, state.roll).filter(({ dice }) => dice.length === size)
  const decisions: Move[] = [
    ...keeps.map(({ dice }) => ({ type: 'keep' as const, dice })),
    { type: 'stick' },
    { type: 'forfeit' }
  ]
  const [kept, ended] = [decisions.slice(0, -2), state.phase === 'choose' ? decisions.slice(-2) : []]
  return [...[...kept, ...ended].map((decision) => [decision, ...rest]), rest]
}

function follow(
  plays: readonly Play[],
  asked: readonly Change[],
  mend: boolean
): { remedy: Omit<Remedy, 'label'>; conflict?: string } {
  const changes = [...asked]
  const consequences: string[] = []
  let conflict: string | undefined
  let state = plays[0]!.before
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
      moves = (mend && alternatives(from, moves).find(legal)) || []
      changes.push({ seq: play.seq, moves })
      consequences.push(moves.length ? `"${was}" becomes "${headline(from, moves)}"` : `"${was}" is struck out`)
    }
    state = stepAll(from, moves)
  }
  const before = new Map(scoresOf(plays.at(-1)!.after))
  const scores = scoresOf(state).map(([name, score]): Remedy['scores'][number] => [name, before.get(name) ?? 0, score])
  return { remedy: { changes, consequences, scores, winners: state.winners }, conflict }
}

/** What a correction would do to the game, with a choice of remedies when later play stops being legal. */
export function previewRuling(plays: readonly Play[], changes: readonly Change[]): Preview {
  if (!changes.length || changes.some(({ seq }) => !plays.some((play) => play.seq === seq)))
    refuse('no-play', 'That step is not part of the game now.')
  const mended = follow(plays, changes, true)
  if (!mended.conflict) return { remedies: [{ label: 'Confirm', ...mended.remedy }] }
  const cut = follow(plays, changes, false).remedy
  const remedies = [{ label: 'Play on from that point', ...cut }]
  if (JSON.stringify(cut.changes) !== JSON.stringify(mended.remedy.changes))
    remedies.unshift({ label: 'Keep the later play that still fits', ...mended.remedy })
  return { conflict: mended.conflict, remedies }
}
