import { gap } from '../../src/protocol/geometry'
import type { Box, Reading } from '../../src/protocol/reading'
import { least, sum } from '../../src/util/lists'
import { isOfTheGame, type Photo } from './labels'

export const NOTHING = 'nothing'

export interface Pairing {
  truth: string
  read: string
  sure: boolean
  box?: Box
}

interface Item {
  mark: string
  box?: Box
  sure?: boolean
}

/** By place where the labels have boxes, and otherwise as sets of faces. */
function pair(truths: Item[], found: Item[]): Pairing[] {
  const left = new Set(found)
  const take = (truth: Item, anyMark: boolean): Item | undefined => {
    const { box } = truth
    const fitting = [...left].filter((item) => (box ? gap(box, item.box!) < 0.5 : anyMark || item.mark === truth.mark))
    const best = least(fitting, (item) => (box ? gap(box, item.box!) : Number(Boolean(item.sure) === anyMark)))
    if (best) left.delete(best)
    return best
  }
  const matches = truths.map((truth) => take(truth, false)).map((match, index) => match ?? take(truths[index]!, true))
  return [
    ...truths.map(({ mark, box }, index) => {
      const match = matches[index]
      return { truth: mark, read: match?.mark ?? NOTHING, sure: match?.sure ?? true, box: match?.box ?? box }
    }),
    ...[...left].map(({ mark, box, sure = true }) => ({ truth: NOTHING, read: mark, sure, box }))
  ]
}

/** Sets what was read beside what the labels give. Kinds of piece that they leave out are not judged. */
export function compare(photo: Photo, reading: Reading): Pairing[] {
  const pairings: Pairing[] = []
  const dice = reading.dice.map((die) => ({ ...die, mark: die.face as string }))
  if (photo.dice)
    pairings.push(
      ...pair(
        photo.dice.map(({ face, box }) => ({ mark: face, box })),
        dice
      )
    )
  if (photo.letters) {
    const truths = photo.letters.map(({ letter, box }) => ({ mark: letter, box }))
    pairings.push(
      ...pair(
        truths,
        dice.map((die) => ({ ...die, mark: die.mark[0]! }))
      ).filter(({ truth }) => 'GRED'.includes(truth))
    )
  }
  if (photo.cards) {
    const truths = photo.cards.map((card) => ({
      mark: isOfTheGame(card) ? `${card.colour} ${card.number}` : NOTHING,
      box: card.box
    }))
    pairings.push(
      ...pair(
        truths,
        reading.cards.map((card) => ({ ...card, mark: `${card.colour} ${card.number}` }))
      )
    )
  }
  if (photo.chips) {
    const count = sum(reading.chips.map((chip) => chip.count))
    pairings.push({
      truth: `${photo.chips.total} chips`,
      read: `${count} chips`,
      sure: reading.chips.every((chip) => chip.sure)
    })
  }
  return pairings
}

export const isWrong = ({ truth, read }: Pairing): boolean => truth !== read
