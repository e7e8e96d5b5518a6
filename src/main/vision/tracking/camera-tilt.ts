import { centreOf, distance, middleOf } from '../../../protocol/geometry'
import { leansAmong } from '../leaning'
import type { Networks } from '../networks'
import type { Pyramid } from '../pyramid'
import { isSeenFromAbove, turnToUpright } from '../tilt'
import { isASureDie, type Verdict } from '../verdict'
import type { Setting } from './followed-piece'

/** A tilted camera can pass one trial by luck, and seldom this many. */
const TRIALS = 3
const FEWEST_DICE = 3
/** In longer sides of the picture, from its middle. Out here a flat die shows so much of one side that it looks cocked. */
const FAR_OUT = 0.3

/** Learns how the camera sees a flat die. Overhead, one that is hard to read can be turned. */
export class CameraTilt {
  private trialsPassed = 0
  private lastThrow: readonly Verdict[] = []
  isTilted = false

  constructor(
    private readonly networks: Networks,
    private readonly setting: Pick<Setting, 'grid' | 'pieces'>
  ) {}

  /** Takes the whole picture, and the pieces that are in plain view in it. */
  async learn(pyramid: Pyramid, inView: readonly Verdict[]): Promise<void> {
    const sure = inView.filter(isASureDie)
    if (sure.length < FEWEST_DICE) return
    this.lastThrow = sure
    if (this.isTilted || this.trialsPassed >= TRIALS) return
    if (await isSeenFromAbove(this.networks, pyramid, sure, this.setting.pieces)) this.trialsPassed++
    else this.isTilted = true
  }

  /** A die that is thrown alone is compared with the last that lay together. */
  leans(die: Verdict, inView: readonly Verdict[]): boolean {
    const hasCompany = inView.filter(isASureDie).length >= FEWEST_DICE
    return leansAmong(die, hasCompany ? inView : this.lastThrow, this.setting.grid.picture)
  }

  /** In degrees, for another look at a piece. */
  turnFor({ candidate: { kind, box }, doubt }: Verdict): number {
    const { picture } = this.setting.grid
    const isFarOut = distance(centreOf(box), middleOf(picture)) > FAR_OUT * Math.max(picture.width, picture.height)
    const helps = doubt === 'mark' || (doubt === 'unclear' && isFarOut)
    return this.trialsPassed >= TRIALS && kind === 'die' && helps ? turnToUpright(box, picture) : 0
  }
}
