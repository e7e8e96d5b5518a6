import type { Glimpse } from '../../protocol/reading'
import { handsIn, changeBetween, countOf, type Mask } from './motion'

/** Changed pixels of a glimpse. It takes more to leave "still" than to stay moving, so noise cannot flip it. */
const STARTS_MOVING = 5
const KEEPS_MOVING = 3
const STILL_MS = 130
/** Longer than a camera takes to repeat a frame. */
const PAUSE_MS = 45
/** A hand that fidgets at the side never lets the whole table rest, so it is read anyway this often. */
const FIDGET_MS = 600
const FIDGET_SHARE = 0.02
/** Pixels that have changed and then lain still, clear of a moving hand, for which the table is read at once. */
const NEWLY_AT_REST = 12
/** Past this, a small thing that still moves is a flickering light or a screen, and no spinning die. */
const LONGEST_SPIN_MS = 4000
/** An "arm" that lies still this long is a new part of the table. */
const ARM_BECOMES_TABLE_MS = 4000
const NEW_VIEW_SHARE = 0.45

/** A time at which the table is worth reading, with what moved on the way to it. */
export interface Moment {
  time: number
  stillSince: number
  hand: boolean
  /** The glimpses since the whole table was last still. */
  trail: Glimpse[]
  /** What is moving even now. */
  restless?: Mask
}

const LONGEST_TRAIL = 120

export class Settler {
  moving = true
  /** Motion has just stopped, though the table may not stay at rest. */
  pausing = false
  private previous?: Glimpse
  private table?: Glimpse
  private settled?: Glimpse
  private lastMotion = 0
  private lastThrow = 0
  private lastTumble = 0
  private lastMoment = 0
  private lastRead?: Glimpse
  private recentChanges: { time: number; change: Mask }[] = []
  private restingArm?: { since: number; mask: Mask }
  private trail: Glimpse[] = []

  push(glimpse: Glimpse): Moment | undefined {
    const { previous } = this
    const { time } = glimpse
    this.previous = glimpse
    this.pausing = false
    if (previous?.width !== glimpse.width || previous.height !== glimpse.height || time < previous.time) {
      Object.assign(this, {
        table: glimpse,
        settled: undefined,
        restingArm: undefined,
        lastRead: undefined,
        recentChanges: [],
        moving: true,
        trail: [glimpse]
      })
      this.lastMotion = this.lastThrow = this.lastTumble = this.lastMoment = time
      return undefined
    }
    this.trail = [...this.trail.slice(this.moving ? 1 - LONGEST_TRAIL : -1), glimpse]
    // Once still, each frame is held against the settled one, which catches a slide too slow to show between two.
    const change = changeBetween((!this.moving && this.settled) || previous, glimpse)
    if (countOf(change) >= (this.moving ? KEEPS_MOVING : STARTS_MOVING)) return this.whileMoving(glimpse, change)
    if (this.moving && time - this.lastMotion >= STILL_MS) return this.comeToRest(glimpse)
    this.pausing = this.moving && time - this.lastMotion >= PAUSE_MS && previous.time - this.lastMotion < PAUSE_MS
    return !this.moving && this.restingArm && time - this.restingArm.since >= ARM_BECOMES_TABLE_MS
      ? this.comeToRest(glimpse)
      : undefined
  }

  private whileMoving(glimpse: Glimpse, change: Mask): Moment | undefined {
    const { time, width, height } = glimpse
    if (!this.moving) this.lastMoment = this.lastThrow = time
    this.moving = true
    this.lastMotion = time
    const foreground = changeBetween(this.table!, glimpse).map((differs, at) => differs | change[at]!)
    const arms = handsIn(foreground, width, height)
    const free = change.map((moved, at) => moved & ~arms[at]!)
    const tumbling = countOf(free) >= KEEPS_MOVING
    const busy = countOf(change) > FIDGET_SHARE * change.length
    if (busy || (tumbling && time - this.lastMoment < LONGEST_SPIN_MS)) this.lastThrow = time
    if (tumbling) this.lastTumble = time
    this.recentChanges = [...this.recentChanges.filter((one) => time - one.time < STILL_MS), { time, change }]
    const fidgeting = time - Math.max(this.lastThrow, this.lastMoment) >= FIDGET_MS
    const due = this.lastTumble > this.lastMoment || time - this.lastMoment >= FIDGET_MS
    const diceAreStill = due && time - this.lastTumble >= STILL_MS
    if (!fidgeting && !diceAreStill) return undefined
    const restless = this.recentChanges.reduce((all, one) => all.map((moved, at) => moved | one.change[at]!), change)
    const landed = changeBetween(this.lastRead ?? this.table!, glimpse).map(
      (differs, at) => differs & foreground[at]! & ~arms[at]! & ~restless[at]!
    )
    if (!fidgeting && countOf(landed) < NEWLY_AT_REST) return undefined
    return { ...this.moment(glimpse, time - STILL_MS, countOf(arms) > 0), restless }
  }

  private comeToRest(glimpse: Glimpse): Moment {
    const foreground = changeBetween(this.table!, glimpse)
    const newView = countOf(foreground) > NEW_VIEW_SHARE * foreground.length
    const mask = handsIn(foreground, glimpse.width, glimpse.height)
    const before = this.restingArm
    const unmoved = before && countOf(mask.map((arm, at) => arm ^ before.mask[at]!)) < countOf(mask) / 2
    const since = unmoved ? before.since : glimpse.time
    this.restingArm =
      !newView && countOf(mask) && glimpse.time - since < ARM_BECOMES_TABLE_MS ? { since, mask } : undefined
    if (!this.restingArm) this.table = glimpse
    this.moving = false
    this.settled = glimpse
    return this.moment(glimpse, this.lastMotion, Boolean(this.restingArm))
  }

  private moment(glimpse: Glimpse, stillSince: number, hand: boolean): Moment {
    const { trail } = this
    if (!this.moving) this.trail = [glimpse]
    this.lastRead = glimpse
    this.lastMoment = glimpse.time
    return { time: glimpse.time, stillSince, hand, trail }
  }
}
