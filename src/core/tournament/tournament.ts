import { range } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { start } from '../game'
import { checkNames } from '../names'
import { nextSeating, type Shuffle } from './draw'
import type { Action, Entry, Opening, Plan, Scores, Table, Tournament } from './model'
import { assign, deal, move, rename } from './moves'
import { qualifiedFor } from './progress'
import { MOST_ENTRANTS } from './roster'
import { checkRounds, checkTableSize } from './seating'
import { begunRounds, placesOf, roundAt, seatedIn, tableAt, withResult, withRound, withTable } from './tables'

export function newTournament(plan: Plan): Tournament {
  checkTableSize(plan.tableSize)
  checkRounds(plan.rounds)
  if (!plan.name.trim()) refuse('name', 'The event needs a name.')
  start({ ...plan.setup, players: range(plan.tableSize).map(String) })
  return { ...plan, players: [], played: [], voided: [] }
}

export function opened(opening: Opening): Tournament {
  if (opening.type === 'create') return newTournament(opening.plan)
  // A result that counted then still counts, even if its game has a question open.
  const carried = ({ result, ...table }: Table): Table => {
    if (!result) return table
    const { scores, typed } = result
    return withResult(typed ? { ...table, typed: scores } : { ...table, outcome: { scores }, confirmed: { scores } })
  }
  const played = opening.tournament.played.map((round) => ({ ...round, tables: round.tables.map(carried) }))
  return { ...opening.tournament, played, voided: [] }
}

function checkScores({ players }: Table, scores: Scores): void {
  if (players.length < 2 || scores.length !== players.length || scores.every((score) => score === null))
    refuse('result', 'Give a score for each player who finished.')
}

function withPlayers(tournament: Tournament, players: Tournament['players']): Tournament {
  if (players.length > MOST_ENTRANTS) refuse('too-large', `An event takes ${MOST_ENTRANTS} players at most.`)
  checkNames(players.map(({ name }) => name))
  return { ...tournament, players }
}

/** A deciding round after the first is seated afresh instead, since the player's place may go to another. */
function outOfWaitingRound(tournament: Tournament, player: string, always = false): Tournament {
  const round = tournament.played.length - 1
  const waiting = tournament.played[round]
  if (!waiting || waiting.began !== undefined || (waiting.deciding && round && !always)) return tournament
  return move(tournament, round, player, 'out')
}

type TableEntry = Extract<
  Entry,
  { type: 'result' | 'withdraw-result' | 'keep-typed' | 'accept' | 'note-undone-ruling' }
>
type GameEntry = Extract<Entry, { type: 'outcome' | 'slip' | 'confirm' }>

function changeAt(table: Table, entry: TableEntry | GameEntry): Partial<Table> {
  const played = (): Scores => table.played?.scores ?? refuse('no-result', 'That table has sent no scores.')
  switch (entry.type) {
    case 'result':
      checkScores(table, entry.scores)
      return { typed: entry.scores, overruled: undefined }
    case 'withdraw-result':
      return { typed: undefined, overruled: undefined }
    case 'keep-typed':
      return { overruled: played() }
    case 'accept':
      return { confirmed: { scores: played() } }
    case 'note-undone-ruling':
      return { undoneRulingsSeen: table.outcome?.rulingsUndone }
    case 'outcome':
      return { outcome: entry.outcome, slip: entry.outcome.scores ? undefined : table.slip }
    case 'slip':
      if (entry.scores) checkScores(table, entry.scores)
      return { slip: entry.scores }
    case 'confirm':
      return { confirmed: { scores: entry.scores, by: entry.by } }
  }
}

/** One step of the fold. It refuses an entry that does not fit, and never changes `tournament`. */
export function apply(tournament: Tournament, entry: Entry): Tournament {
  const { players, played } = tournament
  if (tournament.ended) refuse('over', 'The event has ended.')
  if ('player' in entry && !players.some(({ name }) => name === entry.player))
    refuse('no-player', `${quoted(entry.player)} has not entered.`)
  const before = (round: number): Tournament['played'] =>
    round === begunRounds(tournament).length
      ? played.slice(0, round)
      : refuse('no-round', 'That is not the next round.')
  switch (entry.type) {
    case 'enter':
      return withPlayers(tournament, [...players, ...entry.names.map((name) => ({ name, withdrawn: false }))])
    case 'withdraw':
    case 'return': {
      const withdrawn = entry.type === 'withdraw'
      const changed = players.map((one) => (one.name === entry.player ? { ...one, withdrawn } : one))
      return { ...(withdrawn ? outOfWaitingRound(tournament, entry.player) : tournament), players: changed }
    }
    case 'remove': {
      if (begunRounds(tournament).some((round) => seatedIn(round).includes(entry.player)))
        refuse('played', `${entry.player} has been in a round, and so can only withdraw.`)
      const others = players.filter(({ name }) => name !== entry.player)
      return { ...outOfWaitingRound(tournament, entry.player, true), players: others }
    }
    case 'rename': {
      const renamed = rename(tournament, entry.player, entry.name)
      return withPlayers(renamed, renamed.players)
    }
    case 'rounds':
      checkRounds(entry.rounds)
      if (begunRounds(tournament).some(({ deciding }, round) => deciding || round >= entry.rounds))
        refuse('rounds', 'Too much of the event has been played for that number of rounds.')
      return { ...tournament, rounds: entry.rounds, roundsChosen: true }
    case 'seating': {
      const { deciding, byes, qualified, drawn = tournament.drawn } = entry
      const tables = entry.tables.map((names) => ({ players: names }))
      return { ...tournament, drawn, played: [...before(entry.round), { deciding, tables, byes, qualified }] }
    }
    case 'unseat':
      return { ...tournament, played: before(entry.round) }
    case 'begin':
      return withRound(tournament, before(entry.round).length, { began: entry.time })
    case 'move':
      return move(tournament, entry.round, entry.player, entry.to)
    case 'assign':
      return assign(tournament, entry.round, entry.table, entry.station)
    case 'game':
      return deal(tournament, entry)
    case 'tie-break': {
      const { round, table, player } = entry
      const { ahead = [] } = table === undefined ? roundAt(tournament, round) : tableAt(tournament, round, table)
      const change = { ahead: [...new Set([...ahead, player])] }
      return table === undefined ? withRound(tournament, round, change) : withTable(tournament, round, table, change)
    }
    case 'let-stand':
      return withRound(tournament, entry.round, { qualified: qualifiedFor(tournament, entry.round) ?? [] })
    case 'outcome':
    case 'slip':
    case 'confirm': {
      const { round, index, table } =
        placesOf(tournament).find((place) => place.table.game === entry.game) ??
        refuse('no-game', 'That game does not count.')
      return withTable(tournament, round, index, changeAt(table, entry))
    }
    case 'end':
      return { ...tournament, played: begunRounds(tournament), ended: entry.time }
    default: {
      const { round, table } = entry
      if (played[round]?.began === undefined) refuse('no-round', 'That round has not begun.')
      return withTable(tournament, round, table, changeAt(tableAt(tournament, round, table), entry))
    }
  }
}

export function entryFor(tournament: Tournament, action: Action, draw?: Shuffle): Entry {
  if (action.type === 'seat') return nextSeating(tournament, draw)
  if (action.type !== 'move') return action
  return { type: 'move', round: tournament.played.length - 1, player: action.player, to: action.to }
}
