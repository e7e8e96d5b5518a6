import { solve } from '../../../games/diddly-squat/solve'
import type { Mark } from '../../../protocol/view'
import { sum } from '../../../util/lists'
import { counted } from '../../../util/words'
import type { Verdict } from '../screens'

export function verdict(marks: Mark[]): Verdict {
  const numbers = (kind: Mark['kind']): number[] =>
    marks.filter((mark) => mark.kind === kind).map(({ value }) => Number(value))
  const [table, [die, ...otherDice]] = [numbers('yellow'), numbers('die')]
  const roughly = marks.some(({ kind, sure }) => kind === 'chip' && !sure) ? 'About ' : ''
  const chips = `${roughly}${counted(sum(numbers('chip')), 'chip')} in view`
  if (table.length !== 2 || die === undefined || otherDice.length)
    return {
      scoring: [],
      lines: ["With two yellow cards and one die in view, each blue card's best equation is shown.", chips]
    }
  if (table.includes(die)) return { heading: 'Roll again: the die equals a table-card', scoring: [], lines: [chips] }
  const hands = numbers('blue').map((hand) => {
    const { distance, equation } = solve({ table, die, fractions: false }, [hand])
    return `${hand} makes ${distance.toFraction()} with ${equation}`
  })
  return { scoring: [], lines: [...hands, chips] }
}
