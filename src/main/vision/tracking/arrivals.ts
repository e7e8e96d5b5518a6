import type { Candidate } from '../finds'
import type { Networks } from '../networks'
import { isNothing } from '../verdict'
import { clipOf } from './arrival-clip'
import { type FollowedPiece, PLAINLY_THROWN } from './followed-piece'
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

  /** A die can land where one with its face lay, and must not be taken for that one found again. */
  async isThrownTwin(known: FollowedPiece, { kind, box }: Candidate, history: readonly Moment[]): Promise<boolean> {
    const now = history.at(-1)
    if (!now || !known.hadTimeToBeThrown(now)) return false
    if (known.liesBeside(box) || !known.looksAsBefore(now)) return true
    const { since } = pastOf(this.grid, history, { kind, box }, patchOf(this.grid, now.tones, box))
    const [ways] = await this.networks.explain([clipOf(this.grid, history, box, since)])
    return ways !== undefined && ways.placed < PLAINLY_THROWN
  }
}
