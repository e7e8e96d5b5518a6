import type { Box } from '../../protocol/reading'
import { blackOut, drawShrunk } from './framing'
import type { Shrinkable } from './shrinkable'

const LARGEST_SHOWN_SIDE = 1280
/** While nothing moves, a new frame looks like the last. */
const STILL_EVERY_MS = 4000

/** The picture on the screen. With no graphics card, drawing it can cost more than reading it. */
export class Preview {
  private latest?: { picture: Shrinkable; only: Box[] | undefined }
  private drawn = { time: -Infinity, only: '', moving: true }

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Draws with the next paint, and so not at all while the window is hidden. */
  offer(picture: Shrinkable, only: Box[] | undefined, moving: boolean): void {
    const now = { time: performance.now(), only: JSON.stringify(only ?? null), moving }
    const { drawn } = this
    if (!moving && !drawn.moving && now.only === drawn.only && now.time - drawn.time < STILL_EVERY_MS) return
    this.drawn = now
    if (!this.latest) requestAnimationFrame(() => this.draw())
    this.latest = { picture, only }
  }

  private draw(): void {
    const { canvas, latest } = this
    this.latest = undefined
    const shownSide = Math.ceil(Math.max(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio)
    if (!latest || !shownSide) return
    const { picture, only } = latest
    // The glimpse has made the halves already, and a plain copy of one is the cheapest thing to draw.
    const source = picture.noSmallerThan(shownSide)
    const side = source === picture.whole ? shownSide : Infinity
    blackOut(drawShrunk(canvas, source, Math.min(side, LARGEST_SHOWN_SIDE)), only)
  }
}
