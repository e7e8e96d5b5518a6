import { TOGETHER_MS } from '../../../core/landing'
import { playAt } from '../../../core/plays'
import type { Face } from '../../../core/pieces'
import type { Recorded } from '../../../core/reconcile'
import type { Notice, Scorebook } from '../../../core/referee'
import { type DieTrack, endOf, facesShown } from '../../../core/tracks'
import { twinsOf } from '../../../core/twins'
import { gap } from '../../../protocol/geometry'
import type { PieceId } from '../../../protocol/view'
import { least } from '../../../util/lists'
import { piecesIn } from '../pieces'
import type { DiceMove, DiceState } from '../state'
import type { Manner } from './habits'
import type { Sides } from './sides'

export type Book = Scorebook<DiceState, DiceMove>

export interface DiceMemory {
  viewBegan?: number
  time: number
  tracks: DieTrack[]
  /** When a die was last found, which can be well after it came to rest, and when a hand was last in view. */
  lastFind: number
  lastHand: number
  /** Whatever came to rest by this time is dealt with. */
  settledUntil: number
  /** The tracks of the last roll that is settled. */
  settledRoll: number[]
  /** The plays since then, which later evidence may still change. */
  recorded: Recorded<DiceMove>[]
  /** Which die of which play each track is. */
  pieces: Record<number, PieceId>
  /** Dice that lay there while all six were thrown, and so are no part of the game. */
  spares: number[]
  sides: Sides
  /** How each of the last few throws looked. */
  manners: Manner[]
  /** Whether the dice of each of the last few keeps were left where they fell. */
  keeps: boolean[]
  /** Whether the dice of the last keep all stayed in view. */
  showsKeptDice: boolean
  /** When the record was last revised, the latest last. */
  revisedAt: number[]
  /** When the players last dismissed the notice of a throw that is held up, or that never settles. */
  excusedAt: number
  /** What was last weighed, and what came of it, so that an unchanged table is not weighed again. */
  weighed?: { digest: string; waiting: boolean }
  notice?: Notice
}

export const BLANK_MEMORY: DiceMemory = {
  time: 0,
  tracks: [],
  lastFind: -Infinity,
  lastHand: -Infinity,
  settledUntil: -1,
  settledRoll: [],
  recorded: [],
  pieces: {},
  spares: [],
  sides: [],
  manners: [],
  keeps: [],
  showsKeptDice: false,
  revisedAt: [],
  excusedAt: -Infinity
}

/** Gone tracks are remembered for this long before the unsettled play, as twins and as kept dice. */
const REMEMBERED_MS = 20_000
/** Bounds the work of weighing when dice are fiddled with for a long time between throws. */
const MOST_TRACKS = 90
/** In widths of a die: one that turns over stays about where it was. */
const TURNED_OVER = 1.5

/** Makes the first `count` recorded plays final. */
export function settle(memory: DiceMemory, count: number): DiceMemory {
  const keys = memory.recorded.slice(0, count).at(-1)?.keys
  if (!keys) return memory
  const roll = memory.tracks.filter(({ id }) => keys.includes(id))
  // A die that came with the roll has been weighed with it, and must not pass for the next throw once that is final.
  const settledUntil = Math.max(memory.settledUntil, ...roll.map(({ since }) => since + TOGETHER_MS))
  return {
    ...memory,
    settledUntil,
    settledRoll: roll.map(({ id }) => id),
    recorded: memory.recorded.slice(count),
    weighed: undefined
  }
}

/** Whatever lies on the table now is no news. */
export const acceptTable = (memory: DiceMemory): DiceMemory => ({
  ...settle(memory, memory.recorded.length),
  settledUntil: memory.time,
  weighed: undefined,
  notice: undefined
})

export function withoutOldTracks(memory: DiceMemory): DiceMemory {
  const [oldest] = memory.tracks.filter(({ status }) => status === 'gone')
  if (!oldest || (memory.tracks.length <= MOST_TRACKS && oldest.lastSeen > memory.settledUntil - REMEMBERED_MS))
    return memory
  const settled = settle(memory, 1 + memory.recorded.findIndex(({ keys }) => keys.includes(oldest.id)))
  const pieces = Object.fromEntries(Object.entries(memory.pieces).filter(([id]) => Number(id) !== oldest.id))
  return withoutOldTracks({ ...settled, pieces, tracks: memory.tracks.filter((die) => die !== oldest) })
}

export function faceInRecord(piece: PieceId | undefined, { plays }: Pick<Book, 'plays'>): Face | undefined {
  const play = playAt(plays, piece?.seq)
  return piece && play && piecesIn(play.moves)[piece.index]
}

/**
 * A die cannot be in two places. One that is put down while those with its face still lie in the roll is the die that
 * has left it, turned over or misread.
 */
function onlyOneThatLeft(
  die: DieTrack,
  free: readonly DieTrack[],
  rolls: readonly DieTrack[][],
  tracks: readonly DieTrack[]
): DieTrack | undefined {
  const roll = rolls.filter((dice) => dice.every(({ since }) => since < die.since)).at(-1) ?? []
  const rolledAt = Math.min(...roll.map(({ since }) => since))
  const isItsFaceElsewhere =
    facesShown(roll).includes(die.reading.face) && twinsOf(die, tracks).every((twin) => endOf(twin) < rolledAt)
  const left = roll.filter((one) => free.includes(one))
  return isItsFaceElsewhere && left.length === 1 ? left[0] : undefined
}

/** A thrown die is its place in the play. One that was moved or knocked is whichever die it came from. */
export function withPieces(memory: DiceMemory): DiceMemory {
  const { tracks, recorded, settledUntil, settledRoll } = memory
  const rolls = [settledRoll, ...recorded.map(({ keys }) => keys)].map((keys) =>
    tracks.filter(({ id }) => keys.includes(id))
  )
  const pieces: DiceMemory['pieces'] = {}
  for (const die of tracks) {
    const play = recorded.find(({ keys }) => keys.includes(die.id))
    const taken = (piece: PieceId | undefined): boolean =>
      tracks.some(
        (other) =>
          other.lastSeen > die.since && pieces[other.id]?.seq === piece?.seq && pieces[other.id]?.index === piece?.index
      )
    const free = tracks.filter((old) => old.lastSeen <= die.since && pieces[old.id] && !taken(pieces[old.id]))
    const beside = free.filter((old) => gap(old.reading.box, die.reading.box) < TURNED_OVER && endsAbout(old, die))
    const twin = least(twinsOf(die, free), (old) => -(pieces[old.id]?.seq ?? 0) * 1e6 + die.since - old.lastSeen)
    const origin = onlyOneThatLeft(die, free, rolls, tracks) ?? twin ?? beside[0]
    const piece = play
      ? { seq: play.seq, index: piecesIn(play.moves.slice(0, -1)).length + play.keys.indexOf(die.id) }
      : die.since <= settledUntil && memory.pieces[die.id]
        ? memory.pieces[die.id]
        : origin && pieces[origin.id]
    if (piece) pieces[die.id] = piece
  }
  return { ...memory, pieces }
}

/** The old die's place was never seen bare before the new one lay there. */
const endsAbout = (old: DieTrack, die: DieTrack): boolean => (old.goneAt ?? die.since) >= die.earliest
