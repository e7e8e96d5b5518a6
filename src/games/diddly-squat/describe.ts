import type { Description } from '../../core/game-module'
import { counted, listed } from '../../util/words'
import type { Result, SquatMove, SquatState } from './rules'

export function potInWords({ winners, share, carried }: Result): string {
  const takes = `${listed(winners)} ${winners.length > 1 ? 'each take' : 'takes'} ${counted(share, 'chip')}`
  return carried ? `${takes}, and ${carried} ${carried > 1 ? 'stay' : 'stays'} in the pot` : takes
}

function headline({ round }: SquatState, move: SquatMove): string {
  switch (move.type) {
    case 'table':
      return `${round.dealer} deals ${move.cards.join(' and ')}`
    case 'die':
      return `The die shows ${move.value}${round.table.includes(move.value) ? ', like a table-card: roll again' : ''}`
    case 'raise':
      return `${round.dealer} ${move.chips ? `raises ${move.chips}` : 'does not raise'}`
    case 'follow':
      return `${move.player} follows`
    case 'pass':
      return `${move.player} passes`
    case 'show':
      return `${move.player} shows ${move.card}`
    case 'call':
      return `${move.player} calls ${move.text}`
    case 'time':
      return 'Time: this is the last round'
  }
}

function resultWorking(result: Result): string[] {
  const hands = result.shown.map(({ player, scored, best }) => {
    const missed = scored.distance === best.distance ? '' : `; ${best.equation} would have made ${best.distance}`
    return `${player} makes ${scored.distance}${scored.equation ? ` with ${scored.equation}` : ''}${missed}`
  })
  const rule = hands.length ? 'Nearest to zero wins' : 'All passed'
  return [
    ...hands,
    `${rule}: ${potInWords(result)}`,
    ...result.resigned.map((name) => `${name} has no chips, and resigns`)
  ]
}

export function describeMove(before: SquatState, move: SquatMove, after: SquatState): Description {
  const result = after.results[before.results.length]
  return { headline: headline(before, move), working: result ? resultWorking(result) : [] }
}
