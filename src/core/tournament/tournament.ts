import { clockwiseFrom, itemAt, range } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { start } from '../game'
import { checkNames } from '../names'
import type { Plan, Round, Table, Tournament } from './model'
import { MOST_ENTRANTS } from './roster'
import { checkRounds, checkTableSize, MOST_SEATS, planRoundRobin, type Seating, seatRound } from './seating'
import { finishers, standings } from './standings'

export type Action =
  | { type: 'enter'; names: string[] }
  | { type: 'withdraw' | 'return'; player: string }
  | { type: 'seat' }
  | { type: 'move'; player: string; to: number | 'bye' | 'out' }
  | { type: 'result'; round: number; table: number; scores: (number | null)[] }

export function newTournament(plan: Plan): Tournament {
  checkTableSize(plan.tableSize)
  checkRounds(plan.rounds)
  if (!plan.name.trim()) refuse('name', 'The event needs a name.')
  start({ ...plan.setup, players: range(plan.tableSize).map(String) })
  return { ...plan, players: [], played: [] }
}

export const isComplete = (round: Round): boolean => round.tables.every(({ result }) => result)

export function isFinished({ played, format, rounds, finalTable }: Tournament): boolean {
  const last = played.at(-1)
  if (!last || !isComplete(last)) return false
  return last.deciding
    ? last.tables.length === 1 && !last.byes.length
    : format !== 'knockout' && !finalTable && played.length >= rounds
}

function nextSeating(tournament: Tournament): Seating & { deciding: boolean } {
  const { played, format, tableSize, rounds } = tournament
  const ranking = standings(tournament).filter(({ withdrawn }) => !withdrawn)
  const past = played.map(({ tables, byes }) => ({ tables: tables.map(({ players }) => players), byes }))
  const last = played.at(-1)
  let names = ranking.map(({ name }) => name)
  const deciding = format === 'knockout' || played.length >= rounds
  if (last?.deciding) {
    const through = [
      ...last.byes,
      ...last.tables.flatMap((one) => finishers(one, names).slice(0, Math.ceil(one.players.length / 2)))
    ]
    names = names.filter((name) => through.includes(name))
  } else if (deciding && format !== 'knockout') names = names.slice(0, tableSize)
  if (names.length < 2) refuse('players', 'A round needs at least two players.')
  // A knockout's bye is an advantage, so it goes to the leader, not to the last.
  if (deciding)
    return {
      ...seatRound(tableSize === 2 && names.length % 2 ? clockwiseFrom(names, 0) : names, tableSize, past),
      deciding
    }
  if (format === 'swiss')
    return {
      ...seatRound(names, tableSize, past, (name) => ranking.find((row) => row.name === name)?.points ?? 0),
      deciding
    }
  const inEntryOrder = tournament.players.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name)
  return { ...itemAt(planRoundRobin(inEntryOrder, tableSize, rounds - played.length, past), 0), deciding }
}

/** Seats the next round, or seats this one again if it has not begun. */
function seat(tournament: Tournament): Tournament {
  const played = tournament.played.filter(({ began }) => began !== undefined)
  if (!played.every(isComplete)) refuse('unfinished', 'Every table needs a result before the next round.')
  if (isFinished(tournament)) refuse('over', 'The event is over.')
  const { tables, byes, deciding } = nextSeating({ ...tournament, played })
  return { ...tournament, played: [...played, { deciding, byes, tables: tables.map((players) => ({ players })) }] }
}

function move(tournament: Tournament, player: string, to: number | 'bye' | 'out'): Tournament {
  const round = tournament.played.at(-1) ?? refuse('no-round', 'No round has been seated.')
  const tables = [...round.tables, { players: [] }].map((table: Table, index) => {
    const players = [...table.players.filter((name) => name !== player), ...(index === to ? [player] : [])]
    if (players.length === table.players.length) return table
    if (table.result) refuse('finished', `Table ${index + 1} has finished. Correct its result instead.`)
    if (players.length > MOST_SEATS) refuse('table-size', 'A table seats six at most.')
    return { players, station: table.station }
  })
  if (typeof to === 'number' && !tables[to]) refuse('no-table', 'There is no such table.')
  const byes = [...round.byes.filter((name) => name !== player), ...(to === 'bye' ? [player] : [])]
  // Once play has begun, someone left alone at a table has a bye.
  const alone = (table: Table): boolean =>
    round.began !== undefined && table.players.length === 1 && tables.indexOf(table) !== to
  const moved = {
    ...round,
    byes: [...byes, ...tables.filter(alone).flatMap(({ players }) => players)],
    tables: tables.filter((table) => table.players.length && !alone(table))
  }
  return { ...tournament, played: [...tournament.played.slice(0, -1), moved] }
}

export function withTable(tournament: Tournament, round: number, table: number, change: Partial<Table>): Tournament {
  const old = tournament.played[round] ?? refuse('no-round', 'There is no such round.')
  if (!old.tables[table]) refuse('no-table', 'There is no such table.')
  const tables = old.tables.map((one, index) => (index === table ? { ...one, ...change } : one))
  return { ...tournament, played: tournament.played.map((one) => (one === old ? { ...old, tables } : one)) }
}

export function act(tournament: Tournament, action: Action): Tournament {
  const { players, played } = tournament
  if ('player' in action && !players.some(({ name }) => name === action.player))
    refuse('no-player', `${quoted(action.player)} has not entered.`)
  switch (action.type) {
    case 'enter': {
      const entered = [...players, ...action.names.map((name) => ({ name, withdrawn: false }))]
      checkNames(entered.map(({ name }) => name))
      return entered.length > MOST_ENTRANTS
        ? refuse('too-large', `An event takes ${MOST_ENTRANTS} players at most.`)
        : { ...tournament, players: entered }
    }
    case 'withdraw':
    case 'return': {
      const withdrawn = action.type === 'withdraw'
      const changed = {
        ...tournament,
        players: players.map((one) => (one.name === action.player ? { ...one, withdrawn } : one))
      }
      return withdrawn && played.length && played.at(-1)?.began === undefined
        ? move(changed, action.player, 'out')
        : changed
    }
    case 'seat':
      return seat(tournament)
    case 'move':
      return move(tournament, action.player, action.to)
    case 'result': {
      const { round, table, scores } = action
      if (played[round]?.began === undefined) refuse('no-round', 'That round has not begun.')
      if (scores.length !== played[round].tables[table]?.players.length || scores.every((score) => score === null))
        refuse('result', 'Give a score for each player who finished.')
      return withTable(tournament, round, table, { result: { scores, typed: true } })
    }
  }
}

export function roundTitle({ played }: Tournament, index: number): string {
  const { deciding, tables, byes } = itemAt(played, index)
  return deciding && tables.length === 1 && !byes.length ? 'Final' : `Round ${index + 1}`
}
