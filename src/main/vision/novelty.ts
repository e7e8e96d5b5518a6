import { gap } from '../../protocol/geometry'
import type { Box } from '../../protocol/reading'
import type { Sighting } from '../../protocol/tracks'

const SAME_PLACE = 0.5
/** Pieces that come to rest within this of each other are one new thing, and a doubtful one has had its second look. */
const GATHERING_MS = 700

function marksOf({ dice, cards, chips }: Sighting): { value: string; box: Box }[] {
  return [
    ...dice.map(({ face, box }) => ({ value: face, box })),
    ...cards.map(({ colour, number, box }) => ({ value: `${colour} ${number}`, box })),
    ...chips.map(({ count, box }) => ({ value: `${count} chips`, box }))
  ]
}

/** Whether every piece of `part` lies in `whole`, in the same place. */
function includes(whole: Sighting | undefined, part: Sighting): boolean {
  const marks = whole ? marksOf(whole) : []
  return marksOf(part).every((one) =>
    marks.some(({ value, box }) => value === one.value && gap(box, one.box) < SAME_PLACE)
  )
}

const lyingIn = ({ tracks }: Sighting): number[] =>
  tracks.filter(({ status }) => status === 'lying').map(({ id }) => id)

/** Picks out one sighting for each new thing that the table settles on. */
export class Novelties {
  private told?: Sighting
  /** The fullest view so far of something new. It is held until no more is likely to be added to it. */
  private held?: { sighting: Sighting; grewAt: number }

  take(sighting: Sighting): Sighting | undefined {
    const { held, told } = this
    const lying = lyingIn(sighting)
    const gone = sighting.tracks.filter(({ status }) => status === 'gone').map(({ id }) => id)
    if (!held) {
      const fewer =
        told &&
        sighting.settled &&
        !sighting.hand &&
        !includes(sighting, told) &&
        lying.length === sighting.tracks.length
      if (!marksOf(sighting).length && !sighting.tracks.length) this.told = undefined
      else if (marksOf(sighting).length && (fewer || !includes(told, sighting)))
        this.held = { sighting, grewAt: sighting.time }
      return undefined
    }
    const before = lyingIn(held.sighting)
    if (before.some((id) => gone.includes(id)) || sighting.time - held.grewAt >= GATHERING_MS) return this.rest()
    if (before.every((id) => lying.includes(id))) {
      const grew = lying.length > before.length
      this.held = grew
        ? { sighting, grewAt: sighting.time }
        : { ...held, sighting: { ...sighting, time: held.sighting.time } }
    }
    return undefined
  }

  /** Whatever is still held, at the end of a film. */
  rest(): Sighting | undefined {
    const sighting = this.held?.sighting
    this.held = undefined
    this.told = sighting ?? this.told
    return sighting
  }
}
