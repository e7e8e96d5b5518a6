import { gap } from '../../../protocol/geometry'
import type { Candidate } from '../finds'
import type { Networks } from '../networks'
import { isNothing } from '../verdict'
import { clipOf } from './arrival-clip'
import type { FollowedPiece } from './followed-piece'
import type { Grid } from './grid'
import { type Moment, pastOf } from './history'
import { patchOf } from './likeness'

/** No nudge hides a die for this long, and a throw can. In widths, a die that never left is found again this near. */
const LONG_AWAY = { ms: 1400, gap: 0.15 }
/** With less chance than this that it was only uncovered, a die that looks just like the one before it is another. */
const PLAINLY_THROWN = 0.05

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
    if (kind !== 'die' || !now || now.time - known.lastSeen <= LONG_AWAY.ms) return false
    if (gap(known.box, box) > LONG_AWAY.gap || !known.looksAsBefore(now)) return true
    const { since } = pastOf(this.grid, history, { kind, box }, patchOf(this.grid, now.tones, box))
    const [ways] = await this.networks.explain([clipOf(this.grid, history, box, since)])
    return ways !== undefined && ways.placed < PLAINLY_THROWN
  }
}
