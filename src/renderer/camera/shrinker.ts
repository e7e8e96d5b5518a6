import { type Canvas, drawShrunk, readableCanvas } from './framing'

const sideOf = ({ width, height }: Canvas): number => Math.max(width, height)

/** Makes small copies of frames by halving. The browser's own smoothing caches every frame, by the hundred megabytes. */
export class Shrinker {
  private readonly halves: OffscreenCanvas[] = []
  private readonly results: Record<number, OffscreenCanvas> = {}

  of(frame: Canvas): (side: number) => ImageData {
    const levels = [frame]
    return (side) => {
      for (let last = levels.at(-1)!; sideOf(last) > side * 2; levels.push(last)) {
        const half = (this.halves[levels.length - 1] ??= readableCanvas())
        drawShrunk(half, last, Math.ceil(sideOf(last) / 2))
        last = half
      }
      const result = (this.results[side] ??= readableCanvas())
      const source = levels.find((level) => sideOf(level) <= side * 2)!
      return drawShrunk(result, source, side).getImageData(0, 0, result.width, result.height)
    }
  }
}
