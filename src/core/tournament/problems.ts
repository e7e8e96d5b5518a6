import { refuse } from '../../util/refusal'
import { listed, points } from '../../util/words'
import { cutAt } from './cuts'
import type { Action, Place, Scores, Tournament } from './model'
import { cutForFinal, isDeciding, isFinished, qualifiedFor } from './progress'
import { MOST_ROUNDS } from './seating'
import {
  activeNames,
  begunRounds,
  disagrees,
  isComplete,
  isFinal,
  placesOf,
  roundTitle,
  seatedIn,
  tableTitle
} from './tables'

/** Something that the director must know or decide before the standings can be trusted. */
export interface Problem {
  kind:
    | 'disagreement'
    | 'missing-result'
    | 'tie'
    | 'wrong-qualifiers'
    | 'withdrawn-but-seated'
    | 'alone'
    | 'not-in-knockout'
    | 'too-few-rounds'
    | 'ruling-undone'
    | 'ruling-waits'
    | 'computer-gone'
    | 'void-play'
    | 'damaged'
  text: string
  round?: number
  table?: number
  /** Of a game worth looking at. */
  key?: number
  fixes: { label: string; action: Action }[]
}

export const scoresInWords = (players: readonly string[], scores: Scores = []): string =>
  players
    .map((name, seat) => {
      const score = scores[seat] ?? null
      return `${name} ${score === null ? 'did not finish' : points(score)}`
    })
    .join(', ')

export const WAITS_FOR = { answer: 'a question is open', confirmation: 'a second player has not confirmed it' }

function missingResult(tournament: Tournament, place: Place): Problem {
  const { round, index: table } = place
  const waitsFor = place.table.played?.waitsFor
  return {
    kind: 'missing-result',
    round,
    table,
    text: `${tableTitle(tournament, place)} needs a result${waitsFor ? `: ${WAITS_FOR[waitsFor]}` : ''}.`,
    fixes: waitsFor ? [{ label: 'Accept its scores', action: { type: 'accept', round, table } }] : []
  }
}

function* atTable(tournament: Tournament, place: Place, active: Set<string>): Generator<Problem> {
  const { round, index, table } = place
  const at = { round, table: index }
  const title = (): string => tableTitle(tournament, place)
  if (disagrees(table))
    yield {
      kind: 'disagreement',
      ...at,
      text: `${title()}: you typed ${scoresInWords(table.players, table.typed)}, but the table says ${scoresInWords(table.players, table.played?.scores)}. Yours counts until you choose.`,
      fixes: [
        { label: "Use the table's", action: { type: 'withdraw-result', ...at } },
        { label: 'Keep mine', action: { type: 'keep-typed', ...at } }
      ]
    }
  if ((table.outcome?.rulingsUndone ?? 0) > (table.undoneRulingsSeen ?? 0))
    yield {
      kind: 'ruling-undone',
      ...at,
      text: `${title()} has undone your ruling. Rule again, or let it be.`,
      fixes: [{ label: 'Let it be', action: { type: 'note-undone-ruling', ...at } }]
    }
  if (table.result || !table.players.length) return
  if (round < tournament.played.length - 1) return yield missingResult(tournament, place)
  for (const player of table.players) {
    if (!active.has(player))
      yield {
        kind: 'withdrawn-but-seated',
        ...at,
        text: `${player} has withdrawn, but is seated at table ${index + 1}.`,
        fixes: [{ label: 'Take out of this round', action: { type: 'move', player, to: 'out' } }]
      }
    else if (table.players.length === 1)
      yield {
        kind: 'alone',
        ...at,
        text: `${player} is alone at table ${index + 1}.`,
        fixes: [{ label: 'Give a bye', action: { type: 'move', player, to: 'bye' } }]
      }
  }
}

function ties(tournament: Tournament): Problem[] {
  const round = begunRounds(tournament).length - 1
  const last = tournament.played[round]
  const ask = (tied: string[], where: string, table?: number): Problem[] => {
    const fixes = tied.map((player) => ({
      label: player,
      action: { type: 'tie-break' as const, round, table, player }
    }))
    return tied.length ? [{ kind: 'tie', round, table, text: `${listed(tied)} are level ${where}`, fixes }] : []
  }
  if (!last) return []
  if (last.deciding)
    return last.tables.flatMap((table, index) =>
      ask(
        cutAt(last, table).tied,
        isFinal(last) ? 'in the final. Who wins?' : `at table ${index + 1}. Who goes through?`,
        index
      )
    )
  const beforeFinal = isComplete(last) && isDeciding(tournament, round + 1)
  return beforeFinal ? ask(cutForFinal(tournament, round + 1).tied, 'for the final table. Who plays?') : []
}

function* wrongQualifiers(tournament: Tournament, active: Set<string>): Generator<Problem> {
  for (const [round, { qualified }] of begunRounds(tournament).entries()) {
    const before = tournament.played[round - 1]
    if (!qualified || !before || !isComplete(before)) continue
    const now = qualifiedFor(tournament, round) ?? []
    const unearned = qualified.filter((name) => !now.includes(name) && (before.deciding || active.has(name)))
    const missed = now.filter((name) => !qualified.includes(name))
    // A withdrawal from a final table lets someone else up the list, and is no correction.
    if (!unearned.length && !(before.deciding && missed.length)) continue
    const change = missed.length ? `${listed(missed)} should have gone through` : 'Who goes through is now in doubt'
    yield {
      kind: 'wrong-qualifiers',
      round,
      text: `A result has changed since ${roundTitle(tournament, round)} began. ${change}. Move the players, or leave them as they are.`,
      fixes: [{ label: 'The seating stands', action: { type: 'let-stand', round } }]
    }
  }
}

function* ofFormat(tournament: Tournament, active: Set<string>): Generator<Problem> {
  const { format, played, rounds, tableSize, roundsChosen } = tournament
  if (format === 'knockout' && played.length) {
    const seated = new Set(played.flatMap(seatedIn))
    for (const player of [...active].filter((name) => !seated.has(name)))
      yield {
        kind: 'not-in-knockout',
        text: `${player} has no place in the knockout, and no later round will give one. Move them to a table under Rounds, or withdraw them.`,
        fixes: [{ label: 'Withdraw', action: { type: 'withdraw', player } }]
      }
  }
  if (format !== 'round-robin' || roundsChosen || played.some(({ deciding }) => deciding)) return
  const needed = tableSize === 2 ? active.size - 1 + (active.size % 2) : Math.ceil((active.size - 1) / (tableSize - 1))
  const offered = Math.min(needed, MOST_ROUNDS)
  if (offered > rounds)
    yield {
      kind: 'too-few-rounds',
      text: `${active.size} players need at least ${needed} rounds for everyone to meet, and this event has ${rounds}.`,
      fixes: [
        { label: `Play ${offered} rounds`, action: { type: 'rounds', rounds: offered } },
        { label: `Keep to ${rounds}`, action: { type: 'rounds', rounds } }
      ]
    }
}

export function problemsOf(tournament: Tournament): Problem[] {
  const active = new Set(activeNames(tournament))
  return [
    ...placesOf(tournament).flatMap((place) => [...atTable(tournament, place, active)]),
    ...ties(tournament),
    ...wrongQualifiers(tournament, active),
    ...(isFinished(tournament) || tournament.ended ? [] : ofFormat(tournament, active))
  ]
}

const MOST_NAMED = 6

/** No round is seated or started while one before it lacks a result, or has a tie that decides who plays. */
export function refuseIfUnsettled(tournament: Tournament): void {
  const begun = begunRounds(tournament).length
  const missing = placesOf(tournament)
    .filter(({ round, table }) => round < begun && table.players.length && !table.result)
    .map((place) => missingResult(tournament, place).text)
  const more = missing.length > MOST_NAMED ? [`So do ${missing.length - MOST_NAMED} more.`] : []
  if (missing.length) refuse('unfinished', [...missing.slice(0, MOST_NAMED), ...more].join(' '))
  const [tie] = ties(tournament)
  if (tie) refuse('tie', tie.text)
}
