import { drawShrunk, readableCanvas } from './framing'

const sideOf = ({ width, height }: OffscreenCanvas): number => Math.max(width, height)

/** Makes small copies of frames by halving. The browser's own smoothing caches every frame, by the hundred megabytes. */
export class Shrinker {
  private readonly halves: OffscreenCanvas[] = []
  private readonly results: Record<number, OffscreenCanvas> = {}

  shrunk(frame: OffscreenCanvas, side: number): OffscreenCanvas {
    let source = frame
    for (let depth = 0; sideOf(source) > side * 2; depth++)
      source = drawShrunk((this.halves[depth] ??= readableCanvas()), source, Math.ceil(sideOf(source) / 2))
    return drawShrunk((this.results[side] ??= readableCanvas()), source, side)
  }
}
