import { fitWithin, scaled } from '../../protocol/geometry'
import { type Box, LARGEST_SIDE, type Picture } from '../../protocol/reading'
import type { Settings } from '../../protocol/settings'

export type Framing = Pick<Settings, 'area' | 'mirrored' | 'upsideDown'>

export const WHOLE_PICTURE: Framing = { area: [0, 0, 1, 1], mirrored: false, upsideDown: false }
const BLACKED_OUT = '#10181a'

export const isWholePicture = ({ area, mirrored, upsideDown }: Framing): boolean =>
  !mirrored && !upsideDown && area.join() === WHOLE_PICTURE.area.join()

export type Source = HTMLVideoElement | ImageBitmap
export type Canvas = OffscreenCanvas | HTMLCanvasElement

export function readableCanvas(): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1)
  canvas.getContext('2d', { alpha: false, willReadFrequently: true })
  return canvas
}

function sized(canvas: Canvas, { width, height }: { width: number; height: number }): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  return canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
}

/** Draws the play area, the right way round. Every frame that is shown, read or stored comes through here. */
export function drawFramed(canvas: Canvas, source: Source, { area, mirrored, upsideDown }: Framing): void {
  const whole = source instanceof ImageBitmap ? source : { width: source.videoWidth, height: source.videoHeight }
  const [x, y, across, down] = scaled(area, whole.width, whole.height)
  const { width, height } = fitWithin(across, down, LARGEST_SIDE)
  const context = sized(canvas, { width, height })
  context.save()
  const [flipX, flipY] = [mirrored !== upsideDown, upsideDown]
  context.scale(width / across, height / down)
  context.translate(-x + (flipX ? whole.width : 0), -y + (flipY ? whole.height : 0))
  context.scale(flipX ? -1 : 1, flipY ? -1 : 1)
  context.drawImage(source, 0, 0)
  context.restore()
}

/** Smooth down to half size. */
export function drawShrunk<C extends Canvas>(canvas: C, source: Canvas, side: number): C {
  sized(canvas, fitWithin(source.width, source.height, side)).drawImage(source, 0, 0, canvas.width, canvas.height)
  return canvas
}

/** Paints over everything outside these zones, if any are given. */
export function blackOut<C extends Canvas>(canvas: C, only: Box[] | undefined): C {
  if (!only) return canvas
  const [{ width, height }, context] = [canvas, sized(canvas, canvas)]
  context.save()
  // Zones may overlap, so each is cut out of the clip in turn.
  for (const zone of only) {
    context.beginPath()
    context.rect(0, 0, width, height)
    context.rect(...(scaled(zone, width, height).map(Math.round) as Box))
    context.clip('evenodd')
  }
  context.fillStyle = BLACKED_OUT
  context.fillRect(0, 0, width, height)
  context.restore()
  return canvas
}

export function pixelsOf(canvas: Canvas, region: Box = [0, 0, canvas.width, canvas.height]): Picture {
  const { width, height, data } = sized(canvas, canvas).getImageData(...region)
  return { width, height, data: new Uint8Array(data.buffer) }
}

export function drawPixels(canvas: Canvas, { width, height, data }: Picture): void {
  sized(canvas, { width, height }).putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0)
}
