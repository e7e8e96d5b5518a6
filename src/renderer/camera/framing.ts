import { fitWithin, scaled } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import type { Settings } from '../../protocol/settings'

export interface Framing extends Pick<Settings, 'area' | 'mirrored' | 'upsideDown'> {
  /** If given, everything outside these zones is blacked out. */
  only?: Box[]
}

export const WHOLE_PICTURE: Framing = { area: [0, 0, 1, 1], mirrored: false, upsideDown: false }
const LARGEST_SIDE = 1920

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
export function drawFramed(canvas: Canvas, source: Source, { area, mirrored, upsideDown, only }: Framing): void {
  const whole = source instanceof ImageBitmap ? source : { width: source.videoWidth, height: source.videoHeight }
  const [x, y, across, down] = scaled(area, whole.width, whole.height)
  const { width, height } = fitWithin(across, down, LARGEST_SIDE)
  const context = sized(canvas, { width, height })
  context.save()
  if (only) {
    context.fillStyle = '#10181a'
    context.fillRect(0, 0, width, height)
    context.beginPath()
    for (const zone of only) context.rect(...(scaled(zone, width, height).map(Math.round) as Box))
    context.clip()
  }
  const [flipX, flipY] = [mirrored !== upsideDown, upsideDown]
  context.scale(width / across, height / down)
  context.translate(-x + (flipX ? whole.width : 0), -y + (flipY ? whole.height : 0))
  context.scale(flipX ? -1 : 1, flipY ? -1 : 1)
  context.drawImage(source, 0, 0)
  context.restore()
}

/** Smooth down to half size. */
export function drawShrunk(canvas: Canvas, source: Canvas, side: number): CanvasRenderingContext2D {
  const context = sized(canvas, fitWithin(source.width, source.height, side))
  context.drawImage(source, 0, 0, canvas.width, canvas.height)
  return context
}

export async function jpegOf(canvas: OffscreenCanvas, quality: number): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality })).arrayBuffer())
}
