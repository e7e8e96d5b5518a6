import type { Review } from '../../core/game-module'
import type { Play } from '../../core/log'
import { least } from '../../util/lists'
import { counted, listed } from '../../util/words'
import type { SquatMove, SquatState } from './rules'

export function review(plays: readonly Play<SquatState, SquatMove>[]): Review {
  const { players = [], results = [] } = plays.at(-1)?.after ?? {}
  const pots = plays.flatMap(({ seq, before, after }) => {
    const result = after.results[before.results.length]
    return result ? [{ seq, result }] : []
  })
  const best = least(pots, ({ result }) => -result.share)
  const rows = players.map(({ name }) => {
    const hands = results.flatMap(({ shown }) => shown.filter(({ player }) => player === name))
    const of = (count: number): string => `${count} of ${hands.length}`
    return {
      name,
      cells: [
        String(results.filter(({ winners }) => winners.includes(name)).length),
        of(hands.filter(({ best: { distance } }) => distance === '0').length),
        of(hands.filter((hand) => hand.scored.distance === hand.best.distance).length)
      ]
    }
  })
  return {
    highlight: best && {
      seq: best.seq,
      title: `Best pot: ${counted(best.result.share, 'chip')} to ${listed(best.result.winners)}`
    },
    title: 'Luck against choices',
    columns: ['Pots', 'Cards that could make 0', 'Best result found'],
    rows
  }
}
