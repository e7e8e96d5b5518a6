/** In cells. Things at a table slow down before they stop, so motion this sharp that ends at once was cut off. */
const SHARP_MOTION = 80
/** A video's compression makes a few cells flicker even in a repeated frame. */
const FLICKER = { cells: 3, shareOfMotion: 0.05 }
/** After this, it is the table that is still, and not the camera. */
const LONGEST_STALL_MS = 450
/** A camera that stalled this lately is apt to again. */
const REMEMBERED_MS = 5000

/** Tells a frame that the camera has sent again from a table that has come to rest. */
export class Repeats {
  private lastMotion = { time: -Infinity, cells: 0 }
  private stalled = false
  private stalls: { time: number; ms: number }[] = []

  /** `cells` is how many differ from the frame before. */
  isRepeat(time: number, cells: number): boolean {
    const { lastMotion } = this
    const waitedMs = time - lastMotion.time
    const wasSharp = lastMotion.cells >= SHARP_MOTION
    this.stalls = this.stalls.filter((stall) => time - stall.time < REMEMBERED_MS)
    const apt = wasSharp ? LONGEST_STALL_MS : Math.max(0, ...this.stalls.map(({ ms }) => ms))
    const still = cells <= Math.max(FLICKER.cells, lastMotion.cells * FLICKER.shareOfMotion)
    const repeated = still && waitedMs < apt
    if (this.stalled && wasSharp && cells >= SHARP_MOTION) this.stalls.push({ time, ms: waitedMs })
    if (!repeated && cells > FLICKER.cells) this.lastMotion = { time, cells }
    this.stalled = repeated
    return repeated
  }
}
