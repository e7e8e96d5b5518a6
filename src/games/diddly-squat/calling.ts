import { brief, full, type Line, vital } from '../../core/calling'
import { counted, listed } from '../../util/words'
import { potInWords } from './describe'
import { chipsOf, type Result, roundsLeft, type SquatMove, type SquatState, waitingFor } from './rules'

/** What the table is waiting for. */
export function recap(state: SquatState): Line[] {
  const [waiting, { dealer, hands }] = [waitingFor(state), state.round]
  const toShow = waiting.filter((name) => !hands.find(({ player }) => player === name)?.card)
  const due = {
    deal: `${roundsLeft(state) === 1 ? 'Last round! ' : ''}${dealer} to deal.`,
    die: `${dealer} to roll.`,
    raise: `${dealer} may raise.`,
    answer: `${listed(waiting)} to follow or pass.`,
    show: toShow.length ? `${listed(toShow)} to show.` : `${waiting[0]} to call.`,
    over: ''
  }[state.phase]
  return due ? [brief(due)] : []
}

function showdown(result: Result, after: SquatState): Line[] {
  const made = result.shown.map(({ player, scored }) => full(`${player} makes ${scored.distance}.`))
  const holdings = result.hands.map(({ player }) => `${player} has ${chipsOf(after, player)}.`)
  return [
    ...(made.length ? made : [brief('All passed.')]),
    vital(`${potInWords(result)}. ${holdings.join(' ')}`, 'all'),
    ...result.resigned.map((name) => vital(`${name} is out.`)),
    ...recap(after)
  ]
}

function step(before: SquatState, move: SquatMove, { pot, round }: SquatState): Line {
  switch (move.type) {
    case 'table':
      return brief(`The table is ${move.cards.join(' and ')}, with ${counted(pot, 'chip')} in the pot.`)
    case 'die':
      return brief(`The die is ${move.value}${round.table.includes(move.value) ? ', like a table-card' : ''}.`)
    case 'raise':
      return brief(`${before.round.dealer} ${move.chips ? `raises ${move.chips}` : 'does not raise'}.`)
    case 'follow':
      return brief(`${move.player} follows.`)
    case 'pass':
      return brief(`${move.player} passes.`)
    case 'show':
      return full(`${move.player} shows ${move.card}.`)
    case 'call':
      return full(`${move.player} has called.`)
    case 'time':
      return vital('Time. Last round!')
  }
}

export function call(before: SquatState, move: SquatMove, after: SquatState): Line[] {
  const result = after.results[before.results.length]
  const movedOn = after.phase !== before.phase || ['die', 'call'].includes(move.type) || after.phase === 'show'
  return [step(before, move, after), ...(result ? showdown(result, after) : movedOn ? recap(after) : [])]
}
