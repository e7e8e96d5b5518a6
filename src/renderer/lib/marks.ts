import { faceName } from '../../core/pieces'
import type { Reading } from '../../protocol/reading'
import type { Mark } from '../../protocol/view'
import { counted } from '../../util/words'

export function marksOf({ dice, cards, chips }: Reading): Mark[] {
  return [
    ...dice.map(({ box, face, sure }): Mark => ({ box, kind: 'die', value: face, sure })),
    ...cards.map(({ box, colour, number, sure }): Mark => ({ box, kind: colour, value: String(number), sure })),
    ...chips.map(({ box, count, sure }): Mark => ({ box, kind: 'chip', value: String(count), sure }))
  ]
}

export function pieceName({ kind, value }: Pick<Mark, 'kind' | 'value'>): string {
  return kind === 'die' ? faceName(value) : kind === 'chip' ? counted(Number(value), 'chip') : `${kind} ${value}`
}
