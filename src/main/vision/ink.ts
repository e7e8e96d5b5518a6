import { itemAt, sum } from '../../util/lists'
import { CROP } from './networks'

const RADIUS = 17

type Colour = [red: number, green: number, blue: number]

const mean = (colours: Colour[]): Colour =>
  [0, 1, 2].map((channel) => sum(colours.map((colour) => itemAt(colour, channel))) / colours.length) as Colour

/** The hue of the darker part of a crop's middle against its lighter part. Light tints both alike, so it cancels. */
export function inkOf(crop: Uint8Array): [redness: number, blueness: number] {
  const colours: Colour[] = []
  for (let y = -RADIUS; y <= RADIUS; y += 2) {
    for (let x = -RADIUS; x <= RADIUS; x += 2) {
      const at = ((CROP / 2 + y) * CROP + CROP / 2 + x) * 3
      if (Math.hypot(x, y) <= RADIUS) colours.push([itemAt(crop, at), itemAt(crop, at + 1), itemAt(crop, at + 2)])
    }
  }
  colours.sort((a, b) => Math.min(...a) - Math.min(...b))
  const share = Math.round(colours.length / 6)
  const [dark, light] = [mean(colours.slice(0, share)), mean(colours.slice(-share))]
  const [red, green, blue] = dark.map((value, channel) => value / (itemAt(light, channel) + 1)) as Colour
  return [red - green, blue - green]
}

/** A colour camera's noise alone tints some pixel by more than this. */
const GREY_WITHIN = 2

/** Whether a crop comes from a black and white picture, which cannot tell one ink from another. */
export function hasNoColour(crop: Uint8Array): boolean {
  const bytesAPixel = crop.length / CROP ** 2
  for (let at = 0; at < crop.length; at += bytesAPixel) {
    const green = crop[at + 1] ?? 0
    if (Math.max(Math.abs((crop[at] ?? 0) - green), Math.abs((crop[at + 2] ?? 0) - green)) > GREY_WITHIN) return false
  }
  return true
}
