import { blackOut, type Canvas, drawShrunk } from './framing'
import type { Box } from '../../protocol/reading'

const PHOTO_QUALITY = 0.88

/** Encodes in the browser's idle moments, which can take seconds to come. */
export async function jpegWhenIdle(canvas: OffscreenCanvas, quality: number): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality })).arrayBuffer())
}

export function jpegAtOnce(canvas: HTMLCanvasElement, quality: number): Uint8Array<ArrayBuffer> {
  const address = canvas.toDataURL('image/jpeg', quality)
  const text = atob(address.slice(address.indexOf(',') + 1))
  const jpeg = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) jpeg[at] = text.charCodeAt(at)
  return jpeg
}

let copy: HTMLCanvasElement | undefined

/** A score waits for its photo. With `only`, everything outside those zones is blacked out. */
export function photoOf(frame: Canvas, only: Box[] | null): Uint8Array {
  copy ??= document.createElement('canvas')
  copy.getContext('2d', { alpha: false, willReadFrequently: true })
  return jpegAtOnce(blackOut(drawShrunk(copy, frame, Infinity), only ?? undefined), PHOTO_QUALITY)
}
