import { itemAt } from '../util/lists'

/** Plays are in order of `seq`, so one is found by halving. Gives -1 if there is none. */
export function indexOfPlay(plays: readonly { seq: number }[], seq: number | undefined): number {
  let [low, high] = [0, plays.length - 1]
  while (seq !== undefined && low <= high) {
    const middle = (low + high) >> 1
    const found = itemAt(plays, middle).seq
    if (found === seq) return middle
    if (found < seq) low = middle + 1
    else high = middle - 1
  }
  return -1
}

export const playAt = <P extends { seq: number }>(plays: readonly P[], seq: number | undefined): P | undefined =>
  plays[indexOfPlay(plays, seq)]

/** The last `count` plays that are not struck out, oldest first. */
export function lastPlays<P extends { moves: readonly unknown[] }>(plays: readonly P[], count: number): P[] {
  const found: P[] = []
  for (let at = plays.length - 1; at >= 0 && found.length < count; at--)
    if (itemAt(plays, at).moves.length) found.unshift(itemAt(plays, at))
  return found
}
