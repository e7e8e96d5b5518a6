import type { Turn } from './game-module'
import type { Face } from './pieces'

/** What a game adds to each player's record, and to the count of faces. */
export interface Tally {
  players: { name: string; turns: number; busts: number; bestTurn: number }[]
  faces: Partial<Record<Face, number>>
}

const NOTHING: Tally = { players: [], faces: {} }

/** Adds these turns and dice to `earlier`, so that a long game is never counted from its start. */
export function tallied(turns: readonly Turn[], thrown: readonly Face[], earlier = NOTHING): Tally {
  const faces = { ...earlier.faces }
  for (const face of thrown) faces[face] = (faces[face] ?? 0) + 1
  const players = new Map(earlier.players.map((player) => [player.name, player]))
  for (const { player: name, outcome, points } of turns) {
    const { turns: count = 0, busts = 0, bestTurn = 0 } = players.get(name) ?? {}
    players.set(name, {
      name,
      turns: count + 1,
      busts: busts + Number(outcome === 'bust'),
      bestTurn: Math.max(bestTurn, outcome === 'stick' ? points : 0)
    })
  }
  return { players: [...players.values()], faces }
}
