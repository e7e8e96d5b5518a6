import type { Setup } from '../game'

export const FORMATS = ['swiss', 'round-robin', 'knockout'] as const

export interface Plan {
  name: string
  /** The game and its rules, for every table. Its players are ignored. */
  setup: Setup
  format: (typeof FORMATS)[number]
  tableSize: number
  rounds: number
  finalTable: boolean
  /** The round clock; 0 for none. */
  minutes: number
}

export interface Table {
  players: string[]
  /** The id of its game, once the round has begun. */
  game?: string
  /** The computer that keeps its score. With none, the director types the result. */
  station?: string
  /** Scores in seat order; null for a player who did not finish. */
  result?: { scores: (number | null)[]; typed: boolean }
}

export interface Round {
  /** Those who lose in a deciding round are placed below all who go through. */
  deciding: boolean
  tables: Table[]
  byes: string[]
  began?: number
}

export interface Tournament extends Plan {
  players: { name: string; withdrawn: boolean }[]
  played: Round[]
}
