import { GLIMPSE_MS } from '../../../protocol/reading'

/** In cells. Things at a table slow down before they stop, so motion this sharp that ends at once was cut off. */
const SHARP_MOTION = 80
/** A video's compression makes a few cells flicker even in a repeated frame. */
const FLICKER = { cells: 3, shareOfMotion: 0.05, shareOnceStalled: 0.2, mostMotion: 300 }
/** After this, it is the table that is still, and not the camera. */
const LONGEST_STALL_MS = 450
/** A camera that stalled this lately is apt to again. */
const REMEMBERED_MS = 5000
/** With this many stalls to go by, their length is known. */
const STALLS_OF_A_SLOW_CAMERA = 2
/** Even then, two more frames may go missing, so the wait must outlast them. */
const MISSING_FRAMES_MS = 2 * GLIMPSE_MS + 1
/** Half a frame, at 30 a second. A glimpse's time is no surer than this. */
const JITTER_MS = 16
/** A camera that has shown this many frames of sharp motion at its usual pace is trusted to keep to that pace. */
const STEADY = { frames: 80, leastWaitMs: 60, longestStandMs: 80 }

/** In cells. No hand changes so much in one frame, straight after a frame in which far less changed. */
const TEAR = { cells: 350, timesTheLast: 3 }

/** Tells a frame that the camera has sent again, or has torn, from a table that has come to rest or has moved. */
export class Repeats {
  private lastMotion = { time: -Infinity, cells: 0 }
  private isStalled = false
  private stalls: { time: number; stoodMs: number }[] = []
  /** How long the picture has been seen to stand since it last moved. A late glimpse says nothing of that. */
  private stoodMs = 0
  private steadyFrames = 0
  private lastChange = 0

  /** A change that is still there in the next frame is no tear, so only one frame running is passed over. */
  isTorn(cells: number): boolean {
    const torn = cells > Math.max(TEAR.cells, TEAR.timesTheLast * this.lastChange)
    if (cells > FLICKER.cells) this.lastChange = cells
    return torn
  }

  private get stands(): number[] {
    return this.stalls.map(({ stoodMs }) => stoodMs)
  }

  /** A stall can have gone on until just before the glimpse that showed its end. */
  private get longestStallMs(): number {
    return this.stalls.length ? Math.max(...this.stands) + GLIMPSE_MS : 0
  }

  /** Whether the picture has now stood for longer than this camera's shortest stall, so that the table may have stopped. */
  isOverdue(time: number): boolean {
    const shortestMs = this.stalls.length ? Math.min(...this.stands) + JITTER_MS : 0
    return this.isStalled && time - this.lastMotion.time > shortestMs
  }

  /** How long sharp motion can seem to have stopped, when it is the camera that has. */
  private get cutOffMs(): number {
    if (this.steadyFrames >= STEADY.frames) return Math.max(STEADY.leastWaitMs, Math.max(...this.stands) + JITTER_MS)
    return this.stalls.length < STALLS_OF_A_SLOW_CAMERA ? LONGEST_STALL_MS : this.longestStallMs + MISSING_FRAMES_MS
  }

  /** `cells` is how many differ from the last frame that was new. */
  isRepeat(time: number, cells: number): boolean {
    const { lastMotion, isStalled, stoodMs } = this
    const waitedMs = time - lastMotion.time
    const wasSharp = lastMotion.cells >= SHARP_MOTION
    this.stalls = this.stalls.filter((stall) => time - stall.time < REMEMBERED_MS)
    const aptMs = Math.min(this.cutOffMs, wasSharp ? LONGEST_STALL_MS + MISSING_FRAMES_MS : this.longestStallMs)
    const share = isStalled ? FLICKER.shareOnceStalled : FLICKER.shareOfMotion
    const still = cells <= Math.max(FLICKER.cells, Math.min(lastMotion.cells, FLICKER.mostMotion) * share)
    const repeated = still && waitedMs < aptMs
    if (wasSharp && cells >= SHARP_MOTION) {
      if (isStalled) this.stalls.push({ time, stoodMs })
      // A frame that never came, as on a busy Wi-Fi, cannot pass for a table at rest.
      if (stoodMs <= STEADY.longestStandMs) this.steadyFrames++
      else if (waitedMs < LONGEST_STALL_MS + MISSING_FRAMES_MS) this.steadyFrames = 0
    }
    const hasStood = repeated || cells <= FLICKER.cells
    if (!hasStood) this.lastMotion = { time, cells }
    this.stoodMs = hasStood ? waitedMs : 0
    this.isStalled = repeated
    return repeated
  }
}
