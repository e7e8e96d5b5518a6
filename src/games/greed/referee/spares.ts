// Whatever lies there while all six are thrown belongs to the table: a seventh die, a picture on the box, a key.

import { looksThrown } from '../../../core/landing'
import { type DieTrack, tookThePlaceOf } from '../../../core/tracks'
import { ALL_DICE } from '../faces'
import type { DiceMemory } from './memory'
import type { Step } from './steps'

export const diceInPlay = ({ tracks, spares }: DiceMemory): DieTrack[] =>
  tracks.filter(({ id }) => !spares.includes(id))

export function sparesAfter({ tracks, spares }: DiceMemory, { faces, resting }: Step): number[] {
  const known = spares.filter((id) => tracks.some((die) => die.id === id))
  return faces.length === ALL_DICE ? [...known, ...resting.seen.map(({ id }) => id)] : known
}

/** A spare that an arm or a shadow hid for long is followed afresh, and is still a spare. */
export function withSparesFoundAgain(memory: DiceMemory): DiceMemory {
  const lost = memory.tracks.filter(({ id, status }) => status === 'gone' && memory.spares.includes(id))
  const isOneOfThem = (die: DieTrack): boolean =>
    looksThrown(die) <= 0 && lost.some((spare) => tookThePlaceOf(die, spare) && spare.reading.face === die.reading.face)
  const found = lost.length ? diceInPlay(memory).filter(isOneOfThem) : []
  return found.length ? { ...memory, spares: [...memory.spares, ...found.map(({ id }) => id)] } : memory
}
