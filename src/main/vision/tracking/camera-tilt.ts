import type { Networks } from '../networks'
import type { Pyramid } from '../pyramid'
import { isSeenFromAbove, turnToUpright } from '../tilt'
import type { Verdict } from '../verdict'
import type { Setting } from './followed-piece'

/** A tilted camera can pass one trial by luck, and seldom this many. */
const TRIALS = 3
const FEWEST_DICE = 3

/** Learns from the first few throws whether the camera is overhead, where a die that is hard to read can be turned. */
export class CameraTilt {
  private trialsPassed = 0
  isTilted = false

  constructor(
    private readonly networks: Networks,
    private readonly setting: Pick<Setting, 'grid' | 'pieces'>
  ) {}

  /** Takes the whole picture, and the pieces that are in plain view in it. */
  async learn(pyramid: Pyramid, inView: readonly Verdict[]): Promise<void> {
    const sure = inView.filter(({ candidate, doubt }) => candidate.kind === 'die' && !doubt)
    if (this.isTilted || this.trialsPassed >= TRIALS || sure.length < FEWEST_DICE) return
    if (await isSeenFromAbove(this.networks, pyramid, sure, this.setting.pieces)) this.trialsPassed++
    else this.isTilted = true
  }

  /** In degrees, for another look at a piece. */
  turnFor({ candidate: { kind, box }, doubt }: Verdict): number {
    const helps = this.trialsPassed >= TRIALS && kind === 'die' && doubt === 'mark'
    return helps ? turnToUpright(box, this.setting.grid.picture) : 0
  }
}
