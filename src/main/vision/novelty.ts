import { gap } from '../../protocol/geometry'
import type { Box, Sighting } from '../../protocol/reading'

const SAME_PLACE = 0.5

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

/** One sighting for each new thing that the table settles on. */
export async function* novelties(sightings: AsyncIterable<Sighting> | Iterable<Sighting>): AsyncGenerator<Sighting> {
  let last: Sighting | undefined
  // A hand may hide part of a roll, so what is seen past one waits for a fuller view.
  let held: Sighting | undefined
  for await (const sighting of sightings) {
    if (held && sighting.hand && includes(held, sighting)) continue
    const fuller = held && includes(sighting, held) ? held : undefined
    if (held && !fuller) yield (last = held)
    held = undefined
    if (!sighting.hand) {
      const unchanged = last && includes(last, sighting) && includes(sighting, last)
      if (!unchanged && marksOf(sighting).length)
        yield fuller && includes(fuller, sighting) ? { ...sighting, time: fuller.time } : sighting
      last = sighting
    } else if (!includes(last, sighting)) held = sighting
  }
  if (held) yield held
}
