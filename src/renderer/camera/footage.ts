import type { Footage } from '../../protocol/api'
import type { Picture } from '../../protocol/reading'
import { drawPixels, readableCanvas } from './framing'
import { jpegWhenIdle } from './jpeg'

const SIDE = 480
const QUALITY = 0.6
const EVERY_MS = 95
const BEFORE_MS = 2500
const AFTER_MS = 1500
const FRAMES = 48
const MOST_BYTES = 60_000

/** The last few seconds in small frames, to show whether a die was touched. */
export class FootageRing {
  private frames: { time: number; pixels: Picture }[] = []

  offer(time: number, shrink: (side: number) => Picture): void {
    if (time - (this.frames.at(-1)?.time ?? -Infinity) < EVERY_MS) return
    this.frames = [...this.frames.slice(1 - FRAMES), { time, pixels: shrink(SIDE) }]
  }

  /** Waits for the frames that follow a rest, and gives them with those that led to it. */
  async round(settled: number): Promise<Footage> {
    await new Promise((resolve) => setTimeout(resolve, settled + AFTER_MS - performance.now()))
    const canvas = readableCanvas()
    const footage: Footage = []
    for (const { time, pixels } of this.frames) {
      if (time < settled - BEFORE_MS || time > settled + AFTER_MS) continue
      drawPixels(canvas, pixels)
      const jpeg = await jpegWhenIdle(canvas, QUALITY)
      if (jpeg.length <= MOST_BYTES) footage.push({ offset: Math.round(time - settled), jpeg })
    }
    return footage
  }
}
