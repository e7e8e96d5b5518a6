import { CROP } from '../networks'

/** In a crop's pixels. Blur takes more from the differences between near pixels than from those between far ones. */
const APART = { near: 2, far: 6 }
const BORDER = 12
const GREEN = 1
/** A blurred die is looked at again and again, and those looks would soon make blur seem usual. */
const TELLING_LOOKS = 2
const LOOKS_REMEMBERED = 36
/** A camera that hunts for focus is sharp in at least this share of its looks. */
const SHARP_SHARE = 0.2
/** Of the usual sharpness. A table's dice differ by less, whatever their faces and places. */
const BLURRED_BELOW = 0.62

/** Takes a die's crop, in RGB or RGBA. Neither light nor contrast changes the result. */
function sharpnessOf(crop: Uint8Array): number {
  const channels = crop.length / CROP ** 2
  const toneAt = (x: number, y: number): number => crop[(y * CROP + x) * channels + GREEN] ?? 0
  function energyAcross(apart: number): number {
    let total = 0
    for (let y = BORDER; y < CROP - BORDER - APART.far; y++)
      for (let x = BORDER; x < CROP - BORDER - APART.far; x++)
        total += (toneAt(x + apart, y) - toneAt(x, y)) ** 2 + (toneAt(x, y + apart) - toneAt(x, y)) ** 2
    return total
  }
  return energyAcross(APART.near) / (energyAcross(APART.far) || 1)
}

/** Learns how sharp this table's dice are, since the reader can be sure of a wrong face when they are out of focus. */
export class Focus {
  private lately: number[] = []

  /** Takes a look at a die that has had `earlierLooks`, and says whether it is blurred. */
  isBlurred(crop: Uint8Array, earlierLooks: number): boolean {
    const sharpness = sharpnessOf(crop)
    if (earlierLooks < TELLING_LOOKS) this.lately = [...this.lately, sharpness].slice(-LOOKS_REMEMBERED)
    const sharpestFirst = [...this.lately].sort((a, b) => b - a)
    return sharpness < BLURRED_BELOW * (sharpestFirst[Math.floor(SHARP_SHARE * sharpestFirst.length)] ?? 0)
  }
}
