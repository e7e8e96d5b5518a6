import { sum } from '../util/lists'
import { type GameName, gameOf, scoresOf, type State } from './game'
import { nameKey } from './names'
import { DICE_KINDS, type Face } from './pieces'

/** What the history needs of a game, so that it never replays one. */
export interface Digest {
  game: GameName
  over: boolean
  players: { name: string; score: number; won: boolean; turns: number; busts: number; bestTurn: number }[]
  faces: Partial<Record<Face, number>>
}

export function digest(state: State): Digest {
  const { players: tallies, faces } = gameOf(state).statistics(state)
  const players = scoresOf(state).map(([name, score]) => {
    const { turns = 0, busts = 0, bestTurn = 0 } = tallies.find((tally) => tally.name === name) ?? {}
    return { name, score, won: state.winners.includes(name), turns, busts, bestTurn }
  })
  return { game: state.game, over: state.phase === 'over', players, faces }
}

export interface Career {
  name: string
  games: number
  wins: number
  turns: number
  busts: number
  bestTurn: number
}

export function careers(digests: readonly Digest[]): Career[] {
  const byName = new Map<string, Career>()
  for (const { players, over } of digests) {
    for (const { name, won, turns, busts, bestTurn } of players) {
      const key = nameKey(name)
      const before = byName.get(key) ?? { name, games: 0, wins: 0, turns: 0, busts: 0, bestTurn: 0 }
      byName.set(key, {
        name: before.name,
        games: before.games + Number(over),
        wins: before.wins + Number(won),
        turns: before.turns + turns,
        busts: before.busts + busts,
        bestTurn: Math.max(before.bestTurn, bestTurn)
      })
    }
  }
  return [...byName.values()].sort((a, b) => b.wins - a.wins || b.games - a.games)
}

export interface PlayerRecord extends Career {
  game: GameName
  bestScore: number
  /** Finished games in which this player scored more than, less than and as much as each other. */
  rivals: { name: string; ahead: number; behind: number; level: number }[]
}

/** One player's record in each game that they have played. */
export function recordsOf(player: string, digests: readonly Digest[]): PlayerRecord[] {
  const isOwn = ({ name }: { name: string }): boolean => nameKey(name) === nameKey(player)
  const played = digests.filter(({ players }) => players.some(isOwn))
  return [...new Set(played.map(({ game }) => game))].flatMap((game) => {
    const games = played.filter((one) => one.game === game)
    const rivals = new Map<string, PlayerRecord['rivals'][number]>()
    let bestScore = 0
    for (const { players } of games.filter(({ over }) => over)) {
      const own = players.find(isOwn)?.score ?? 0
      bestScore = Math.max(bestScore, own)
      for (const { name, score } of players.filter((one) => !isOwn(one))) {
        const rival = rivals.get(nameKey(name)) ?? { name, ahead: 0, behind: 0, level: 0 }
        rival[own > score ? 'ahead' : own < score ? 'behind' : 'level']++
        rivals.set(nameKey(name), rival)
      }
    }
    const met = ({ ahead, behind, level }: PlayerRecord['rivals'][number]): number => ahead + behind + level
    const oftenestFirst = [...rivals.values()].sort((a, b) => met(b) - met(a))
    return careers(games)
      .filter(isOwn)
      .map((career) => ({ ...career, game, bestScore, rivals: oftenestFirst }))
  })
}

export const ENOUGH_DICE = 120
// Chi-square with five degrees of freedom exceeds these one time in 20, and one time in 100.
const [ONE_IN_20, ONE_IN_100] = [11.07, 15.086]

export interface Fairness {
  counts: [face: Face, count: number][]
  thrown: number
  chiSquare: number
  verdict: string
}

/** For each kind of die that has been thrown often enough to say anything. */
export function fairness(digests: readonly Digest[]): Fairness[] {
  return DICE_KINDS.flatMap((faces) => {
    const counts = faces.map((face): [Face, number] => [face, sum(digests.map((game) => game.faces[face] ?? 0))])
    const thrown = sum(counts.map(([, count]) => count))
    if (thrown < ENOUGH_DICE) return []
    const chiSquare = sum(counts.map(([, count]) => (count - thrown / 6) ** 2 / (thrown / 6)))
    const verdict =
      chiSquare < ONE_IN_20
        ? 'Nothing suggests that these dice are unfair.'
        : chiSquare < ONE_IN_100
          ? 'A little uneven. Fair dice look like this about one time in 20, so keep throwing.'
          : 'Uneven. Fair dice look like this less than one time in 100. Check the dice, and how they are being read.'
    return [{ counts, thrown, chiSquare, verdict }]
  })
}

/** Each player's total after every turn or round, for a chart. */
export function progress(states: readonly State[]): [name: string, totals: number[]][] {
  const marks: Map<string, number>[] = []
  let stagesBefore = -1
  for (const state of states) {
    const stages = gameOf(state).stagesDone(state)
    if (stages > stagesBefore) marks.push(new Map(scoresOf(state)))
    stagesBefore = stages
  }
  return (states.at(-1)?.players ?? []).map(({ name }) => [name, marks.map((scores) => scores.get(name) ?? 0)])
}
