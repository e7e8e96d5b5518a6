import type { Change } from '../../../core/log'

/** The plays of the round of Diddly-Squat that holds the play `seq`, or of the latest round. */
export function roundOf(plays: readonly Change[], seq = Infinity): Change[] {
  const deals = plays.filter(({ moves }) => moves[0]?.type === 'table').map((play) => play.seq)
  const [from, to] = [deals.filter((deal) => deal <= seq).at(-1) ?? 0, deals.find((deal) => deal > seq) ?? Infinity]
  return plays.filter((play) => play.seq >= from && play.seq < to && play.moves.length)
}
