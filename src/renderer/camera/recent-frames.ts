import type { Box } from '../../protocol/reading'

/** Each frame of the play area that is sampled from a live camera. Only the zones in `only`, if given, may be kept. */
export function offerRecentFrame(frame: { time: number; canvas: OffscreenCanvas; only?: Box[]; idle: boolean }): void {
  void frame
}
