import type { Example } from '../../../protocol/reading'
import { GREED_FACES, PIP_FACES } from '../../../rules/dice/faces'
import { range } from '../../../rules/lists'
import type { PieceKind } from '../../../rules/pieces'
import { CARD_COLOURS, CARD_NUMBERS } from '../../../rules/squat/cards'

export interface Step {
  kind: PieceKind
  values: string[]
  labels: string[]
}

const ROW = 6

export function stepsFor(family: Example['family']): Step[] {
  if (family !== 'cards')
    return (family === 'greed' ? GREED_FACES : PIP_FACES).map((face) => ({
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
