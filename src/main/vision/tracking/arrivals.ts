import { itemAt } from '../../../util/lists'
import type { Candidate } from '../finds'
import type { Networks } from '../networks'
import { isNothing } from '../verdict'
import { clipOf } from './arrival-clip'
import type { FollowedPiece } from './followed-piece'
import type { Grid } from './grid'
import { type Moment, pastOf } from './history'
import { patchOf } from './likeness'

/** Asks the arrival network how dice came to lie where they do. */
export class Arrivals {
  constructor(
    private readonly networks: Pick<Networks, 'explain'>,
    private readonly grid: Grid
  ) {}

  async explain(pieces: readonly FollowedPiece[], history: readonly Moment[]): Promise<void> {
    const dice = pieces.filter(
      ({ verdict, wasSeenToCome }) => verdict.candidate.kind === 'die' && wasSeenToCome && !isNothing(verdict)
    )
    const clips = dice.map(({ box, since }) => clipOf(this.grid, history, box, since))
    for (const [index, ways] of (await this.networks.explain(clips)).entries()) dice[index]?.cameBy(ways)
  }

  /** The chance that a find in the newest moment was put there or only uncovered, and not thrown. */
  async chanceOfPlacing({ kind, box }: Candidate, history: readonly Moment[]): Promise<number> {
    const patch = patchOf(this.grid, itemAt(history, history.length - 1).tones, box)
    const { since } = pastOf(this.grid, history, { kind, box }, patch)
    const [ways] = await this.networks.explain([clipOf(this.grid, history, box, since)])
    return ways?.placed ?? 1
  }
}
