import type { Belief } from '../../../core/reconcile'
import type { Notice } from '../../../core/referee'
import { isLying } from '../../../core/tracks'
import type { Question } from '../../../protocol/events'
import type { Track } from '../../../protocol/tracks'
import { type SquatMove, type SquatState, stepSquat } from '../rules'

/** A round as the camera tells it, move by move from the last settled state. */
export class Story {
  readonly beliefs: (Belief<SquatMove> & { tracks: Track[] })[] = []
  notice?: Notice

  constructor(public state: SquatState) {}

  /** `key` names the move within its round, so that a later telling can revise it. */
  add(key: string, move: SquatMove, tracks: Track[] = [], questions: Question[] = []): void {
    const keys = [`${this.state.results.length} ${key}`]
    const boxes = tracks.map(({ reading }) => reading.box)
    this.beliefs.push({ keys, moves: [move], boxes, questions, inView: tracks.every(isLying), tracks })
    this.state = stepSquat(this.state, move)
  }
}
