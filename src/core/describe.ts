import { faceNames } from '../games/greed/faces'
import { atRisk, type DiceMove, type DiceState } from '../games/greed/rules'
import { asKeep, type ScoreLine, scoreRoll } from '../games/greed/score'
import { type Game, type Move, type State, step } from './game'
import { without } from '../util/lists'
import type { Result, SquatMove, SquatState } from '../games/diddly-squat/rules'
import { counted, listed, points } from '../util/words'

/** A move in words, with its score worked out line by line. */
export interface Account {
  headline: string
  working: string[]
}

export const bustName = (game: Game): string => (game === 'greed' ? 'Greed-out' : 'Farkle')

export const lineInWords = ({ name, dice, points: value }: ScoreLine): string =>
  `${faceNames(dice)}: ${name} scores ${points(value)}`

export const winnersInWords = (winners: readonly string[]): string =>
  `${listed(winners)} ${winners.length > 1 ? 'share the win' : 'wins'}`

export function potInWords({ winners, share, carried }: Result): string {
  const takes = `${listed(winners)} ${winners.length > 1 ? 'each take' : 'takes'} ${counted(share, 'chip')}`
  return carried ? `${takes}, and ${carried} ${carried > 1 ? 'stay' : 'stays'} in the pot` : takes
}

function diceAccount(state: DiceState, move: DiceMove): Account {
  const player = state.next
  switch (move.type) {
    case 'roll': {
      const value = scoreRoll(state.rules, move.dice)
      const idle = without(move.dice, value.scoring)
      const working = [...value.lines.map(lineInWords), ...(idle.length ? [`${faceNames(idle)}: no score`] : [])]
      if (state.phase === 'roll-off')
        return { headline: `${player} throws ${points(value.points)} in the roll-off`, working }
      if (value.bust)
        return {
          headline: `${bustName(state.game)} for ${player}`,
          working: [...working, `A roll with no score loses the turn's ${points(state.accrued)} points`]
        }
      const total = state.accrued
        ? [`With ${points(state.accrued)} kept, ${points(state.accrued + value.points)} is at risk`]
        : []
      return { headline: `${player} throws ${points(value.points)}`, working: [...working, ...total] }
    }
    case 'keep':
      return {
        headline: `${player} keeps ${faceNames(move.dice)} for ${points(asKeep(state.rules, move.dice)!.points)}`,
        working: []
      }
    case 'stick':
      return { headline: `${player} sticks on ${points(atRisk(state))}`, working: [] }
    case 'forfeit':
      return { headline: `${player} gives up the turn`, working: [] }
    case 'join':
    case 'leave':
      return { headline: `${move.player} ${move.type}s`, working: [] }
    case 'time':
      return { headline: 'Time: the turns are evened out', working: [] }
  }
}

function squatHeadline({ round }: SquatState, move: SquatMove): string {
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

export function account(before: State, moves: readonly Move[]): Account[] {
  let state = before
  return moves.map((move) => {
    const from = state
    state = step(from, move)
    if (from.game !== 'diddly-squat') return diceAccount(from, move as DiceMove)
    const result = (state as SquatState).results[from.results.length]
    return { headline: squatHeadline(from, move as SquatMove), working: result ? resultWorking(result) : [] }
  })
}

export const headline = (before: State, moves: readonly Move[]): string =>
  account(before, moves)
    .map((one) => one.headline)
    .join('. ')
