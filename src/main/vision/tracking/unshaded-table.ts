import { COLOURS, lightAt, PAIR, relightTable } from './relight'

/** As a share of its light in the open. A place that is remembered as darker than this is in a shadow. */
const SHADED = 0.88
/** How far each colour may be from what it was, for a place to be out of the shadow again. */
const SAME_COLOUR = { share: 0.14, levels: 4 }
/** What stays dark for longer is no passing shadow. */
const LONGEST_SHADOW_MS = 15_000

function copyColour(from: Uint8Array, to: Uint8Array, at: number): void {
  for (let channel = at; channel < at + COLOURS; channel++) to[channel] = from[channel] ?? 0
}

/**
 * The table as it was before a shadow fell on it. A slow shadow is learnt as table, and wood that it has left is then
 * brighter than the table and of the colour of skin, which passes for a hand.
 */
export class UnshadedTable {
  /** Laid out as the pair is. Only the table's half is used. */
  private readonly unshaded: Uint8Array
  private readonly lastUnshaded: Float64Array

  constructor(pair: Uint8Array, time: number) {
    this.unshaded = pair.slice()
    this.lastUnshaded = new Float64Array(pair.length / PAIR).fill(time)
  }

  relight(gains: readonly number[]): void {
    relightTable(this.unshaded, gains)
  }

  private showsAgain(pair: Uint8Array, at: number): boolean {
    for (let channel = at; channel < at + COLOURS; channel++) {
      const [now, before] = [pair[channel - COLOURS] ?? 0, this.unshaded[channel] ?? 0]
      if (Math.abs(now - before) > SAME_COLOUR.share * before + SAME_COLOUR.levels) return false
    }
    return true
  }

  /** Takes the shadow off the pair's table, wherever its glimpse shows that the shadow has gone. */
  liftShadows(pair: Uint8Array, time: number): void {
    const { unshaded, lastUnshaded } = this
    for (let pixel = 0, at = COLOURS; at < pair.length; pixel++, at += PAIR) {
      const learnt = lightAt(pair, at)
      const open = lightAt(unshaded, at)
      if (learnt >= open || time - (lastUnshaded[pixel] ?? 0) > LONGEST_SHADOW_MS) {
        copyColour(pair, unshaded, at)
        lastUnshaded[pixel] = time
      } else if (learnt > SHADED * open) lastUnshaded[pixel] = time
      else if (2 * lightAt(pair, at - COLOURS) > learnt + open && this.showsAgain(pair, at))
        copyColour(unshaded, pair, at)
    }
  }
}
