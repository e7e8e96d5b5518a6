import { drawShrunk, readableCanvas } from './framing'

const sideOf = ({ width, height }: OffscreenCanvas): number => Math.max(width, height)

/** By their longer side. Each is read as soon as it is drawn, so all pictures can share them. */
const exactCopies: Record<number, OffscreenCanvas> = {}

/**
 * A picture that makes small copies of itself by halving, and halves only once however many copies are wanted.
 * The browser's own smoothing caches every frame, by the hundred megabytes.
 */
export class Shrinkable {
  readonly whole = readableCanvas()
  private readonly halves: OffscreenCanvas[] = []
  private upToDate = 0

  redraw(draw: (canvas: OffscreenCanvas) => void): void {
    this.upToDate = 0
    draw(this.whole)
  }

  /** The smallest of it and its halves that has at least this side, if it is so large at all. */
  noSmallerThan(side: number): OffscreenCanvas {
    let source = this.whole
    for (let depth = 0; sideOf(source) >= side * 2; depth++) {
      const half = (this.halves[depth] ??= readableCanvas())
      if (depth >= this.upToDate) drawShrunk(half, source, Math.ceil(sideOf(source) / 2))
      this.upToDate = Math.max(this.upToDate, depth + 1)
      source = half
    }
    return source
  }

  /** A copy that may be painted on, and lasts until any picture is next shrunk to this side. */
  shrunk(side: number): OffscreenCanvas {
    // Drawing the copy can be the last halving.
    return drawShrunk((exactCopies[side] ??= readableCanvas()), this.noSmallerThan(side + 1), side)
  }
}
