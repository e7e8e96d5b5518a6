import type { Notation } from '../../core/game-module'
import { namesOf } from '../../core/names'
import { parseNumbers, parsePlayer, parseWhole, printName, takePlayer, wordAlone } from '../../core/record/values'
import type { SquatMove, SquatState } from './rules'

function wordsAfterType(move: SquatMove): (string | number)[] {
  switch (move.type) {
    case 'table':
      return move.cards
    case 'die':
      return [move.value]
    case 'raise':
      return [move.chips]
    case 'follow':
    case 'pass':
      return [printName(move.player)]
    case 'show':
      return [printName(move.player), move.card]
    case 'call':
      return [printName(move.player), move.text.replace(/\s+/g, ' ')]
    case 'time':
      return []
  }
}

export const notation: Notation<SquatState, SquatMove> = {
  read: {
    table: (rest) => ({ type: 'table', cards: parseNumbers(rest, 'A card') }),
    die: (rest) => ({ type: 'die', value: parseWhole(rest, 'The die') }),
    raise: (rest) => ({ type: 'raise', chips: parseWhole(rest, 'A raise') }),
    follow: (rest, state) => ({ type: 'follow', player: parsePlayer(rest, namesOf(state)) }),
    pass: (rest, state) => ({ type: 'pass', player: parsePlayer(rest, namesOf(state)) }),
    show(rest, state) {
      const [player, card] = takePlayer(rest, namesOf(state), true)
      return { type: 'show', player, card: parseWhole(card, 'A card') }
    },
    call(rest, state) {
      const [player, text] = takePlayer(rest, namesOf(state), true)
      return { type: 'call', player, text }
    },
    time: wordAlone('time')
  },
  print: (move) => [move.type, ...wordsAfterType(move)].join(' ')
}
