import { itemAt, mean, sum } from '../../util/lists'
import { lastStanding } from './cuts'
import type { Tournament } from './model'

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
  if (!others.length) return WIN_POINTS
  return (
    (WIN_POINTS * sum(others.map((other) => (other === null || other < own ? 1 : other === own ? 0.5 : 0)))) /
    others.length
  )
}

interface Tally extends Omit<Standing, 'rank' | 'opposition'> {
  /** The last deciding round reached, counted from 1, and the points won in it. */
  stage: number
  pointsAtStage: number
  opponents: string[]
}

function tallies({ players, played }: Tournament): Map<string, Tally> {
  const byName = new Map<string, Tally>(
    players.map(({ name, withdrawn }) => [
      name,
      { name, withdrawn, points: 0, wins: 0, score: 0, stage: 0, pointsAtStage: 0, opponents: [] }
    ])
  )
  played.forEach(({ tables, byes, deciding, began }, index) => {
    if (began === undefined) return
    const credit = (name: string, points: number): Tally | undefined => {
      const tally = byName.get(name)
      if (tally)
        Object.assign(tally, { points: tally.points + points }, deciding && { stage: index + 1, pointsAtStage: points })
      return tally
    }
    for (const name of byes) credit(name, WIN_POINTS)
    for (const { players: seated, result } of tables) {
      const scores = result?.scores ?? []
      seated.forEach((name, seat) => {
        const tally = credit(name, placingPoints(scores, seat))
        const score = scores[seat] ?? null
        if (!tally || score === null) return
        tally.wins += Number(scores.every((other) => other === null || other <= score))
        tally.score += score
        tally.opponents.push(...seated.filter((other) => other !== name))
      })
    }
  })
  return byName
}

/** Negative when `a` ranks higher. Each tie-break counts only if those before it are equal. */
const compare = (a: number[], b: number[]): number =>
  b.map((value, index) => value - itemAt(a, index)).find(Boolean) ?? 0

export function standings(tournament: Tournament): Standing[] {
  const [byName, winner] = [tallies(tournament), lastStanding(tournament)]
  const rows = [...byName.values()].map(({ opponents, stage, pointsAtStage, ...tally }) => {
    const points = rounded(tally.points)
    const opposition = rounded(mean(opponents.map((name) => byName.get(name)?.points ?? 0)))
    const tieBreaks = [
      Number(tally.name === winner),
      stage,
      rounded(pointsAtStage),
      points,
      tally.wins,
      opposition,
      tally.score
    ]
    return { row: { ...tally, points, opposition }, tieBreaks }
  })
  rows.sort((a, b) => compare(a.tieBreaks, b.tieBreaks))
  let rank = 1
  return rows.map(({ row, tieBreaks }, index) => {
    const above = rows[index - 1]
    if (above && compare(above.tieBreaks, tieBreaks)) rank = index + 1
    return { ...row, rank }
  })
}
