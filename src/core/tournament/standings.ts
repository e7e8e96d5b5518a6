import { sum } from '../../util/lists'
import type { Table, Tournament } from './tournament'

export const WIN_POINTS = 6
export const HOW_IT_IS_SCORED = `First at a table earns ${WIN_POINTS} points and last earns 0, with the places between spaced evenly and ties shared. A bye earns ${WIN_POINTS}. Ties are broken by table wins, then by opponents' mean points, then by total score. A final table or knockout round outranks all of these.`

export interface Standing {
  rank: number
  name: string
  withdrawn: boolean
  points: number
  wins: number
  opposition: number
  score: number
}

const rounded = (value: number): number => Math.round(value * 100) / 100

function placingPoints(scores: readonly (number | null)[], seat: number): number {
  const own = scores[seat]
  if (own === null || own === undefined) return 0
  const others = scores.filter((_, index) => index !== seat)
  return (
    (WIN_POINTS * sum(others.map((other) => (other === null || other < own ? 1 : other === own ? 0.5 : 0)))) /
    others.length
  )
}

/** Those of `ranking` who finished at this table, best first. A tie goes to the higher in `ranking`. */
export function finishers({ players, result }: Table, ranking: readonly string[]): string[] {
  const scoreOf = (name: string): number | null => result?.scores[players.indexOf(name)] ?? null
  return ranking.filter((name) => scoreOf(name) !== null).sort((a, b) => scoreOf(b)! - scoreOf(a)!)
}

export function standings({ players, played }: Tournament): Standing[] {
  const rows = new Map(
    players.map(({ name, withdrawn }) => [
      name,
      { name, withdrawn, points: 0, wins: 0, score: 0, stage: 0, last: 0, met: [] as string[] }
    ])
  )
  played.forEach(({ tables, byes, deciding, began }, index) => {
    if (began === undefined) return
    const credit = (name: string, points: number): void => {
      const row = rows.get(name)!
      row.points += points
      if (deciding) Object.assign(row, { stage: index + 1, last: points })
    }
    for (const name of byes) credit(name, WIN_POINTS)
    for (const { players: seated, result } of tables) {
      seated.forEach((name, seat) => {
        credit(name, result ? placingPoints(result.scores, seat) : 0)
        const [row, score] = [rows.get(name)!, result?.scores[seat] ?? null]
        if (!result || score === null) return
        row.wins += Number(result.scores.every((other) => other === null || other <= score))
        row.score += score
        row.met.push(...seated.filter((other) => other !== name))
      })
    }
  })
  const keyed = [...rows.values()].map(({ met, stage, last, ...row }) => {
    const [points, opposition] = [
      rounded(row.points),
      rounded(sum(met.map((name) => rows.get(name)!.points)) / (met.length || 1))
    ]
    return {
      row: { ...row, points, opposition },
      keys: [stage, rounded(last), points, row.wins, opposition, row.score]
    }
  })
  const compare = (a: number[], b: number[]): number => b.map((value, index) => value - a[index]!).find(Boolean) ?? 0
  keyed.sort((a, b) => compare(a.keys, b.keys))
  let rank = 0
  return keyed.map(({ row, keys }, index) => ({
    ...row,
    rank: (rank = index && !compare(keyed[index - 1]!.keys, keys) ? rank : index + 1)
  }))
}
