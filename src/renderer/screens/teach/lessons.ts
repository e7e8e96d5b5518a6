import { CARD_COLOURS, CARD_NUMBERS, FAMILY_DETAILS, type PieceKind } from '../../../core/pieces'
import type { Example } from '../../../protocol/reading'
import { range } from '../../../util/lists'

export interface Step {
  kind: PieceKind
  values: string[]
  labels: string[]
}

const ROW = 6

export function stepsFor(family: Example['family']): Step[] {
  if (family !== 'cards')
    return FAMILY_DETAILS[family].values.map((face) => ({
      kind: 'die',
      values: [face],
      labels: [face]
    }))
  return CARD_COLOURS.flatMap((colour) =>
    range(CARD_NUMBERS.length / ROW).map((row) => {
      const values = CARD_NUMBERS.slice(row * ROW, (row + 1) * ROW).map(String)
      return { kind: colour, values, labels: values.map((value) => `${colour} ${value}`) }
    })
  )
}
