import { type Face, GREED_FACES, PIP_FACES } from '../games/greed/faces'
import { type Game, scoresOf, type State } from './game'
import { sum } from '../util/lists'
import { nameKey } from './names'

/** What the history needs of a game, so that it never replays one. */
export interface Digest {
  game: Game
  over: boolean
  players: { name: string; score: number; won: boolean; turns: number; busts: number; bestTurn: number }[]
  faces: Partial<Record<Face, number>>
}

export function digest(state: State): Digest {
  const turns = state.game === 'diddly-squat' ? [] : state.turns
  const thrown =
    state.game === 'diddly-squat'
      ? [...state.results, state.round].flatMap(({ throws }) => throws.map((value) => PIP_FACES[value - 1]!))
      : state.rolls.flatMap(({ dice }) => dice)
  const faces: Digest['faces'] = {}
  for (const face of thrown) faces[face] = (faces[face] ?? 0) + 1
  const players = scoresOf(state).map(([name, score]) => {
    const own = turns.filter(({ player }) => player === name)
    const banked = own.filter(({ outcome }) => outcome === 'stick').map(({ points }) => points)
    const busts = own.filter(({ outcome }) => outcome === 'bust').length
    return {
      name,
      score,
      won: state.winners.includes(name),
      turns: own.length,
      busts,
      bestTurn: Math.max(0, ...banked)
    }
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
      const so = byName.get(key) ?? { name, games: 0, wins: 0, turns: 0, busts: 0, bestTurn: 0 }
      byName.set(key, {
        name: so.name,
        games: so.games + Number(over),
        wins: so.wins + Number(won),
        turns: so.turns + turns,
        busts: so.busts + busts,
        bestTurn: Math.max(so.bestTurn, bestTurn)
      })
    }
  }
  return [...byName.values()].sort((a, b) => b.wins - a.wins || b.games - a.games)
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
  return [GREED_FACES, PIP_FACES].flatMap((faces) => {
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
  const stage = (state: State): number => (state.game === 'diddly-squat' ? state.results : state.turns).length
  const marks = states
    .filter((state, index) => !index || stage(state) > stage(states[index - 1]!))
    .map((state) => new Map(scoresOf(state)))
  return (states.at(-1)?.players ?? []).map(({ name }) => [name, marks.map((scores) => scores.get(name) ?? 0)])
}
