import { playAt } from '../../../core/plays'
import { isLying, LIKELY_A_PIECE } from '../../../core/tracks'
import { grown, scaled } from '../../../protocol/geometry'
import type { Box } from '../../../protocol/reading'
import type { Track } from '../../../protocol/tracks'
import type { GameView, Mark } from '../../../protocol/view'
import { piecesIn } from '../pieces'
import type { Book, SquatMemory } from './memory'
import { chipsIn } from './pot'

/** Shown round a played card, so that its edges are in the photo. */
const CARD_MARGIN = 0.08
/** The pot is only set against the ledger once hands have been away for this long, since bets come chip by chip. */
const POT_AT_REST_MS = 1200

export function marks({ dice, cards, chips, pieces }: SquatMemory, { state, plays, questions }: Book): Mark[] {
  function mark({ id, reading: { box } }: Track, kind: Mark['kind'], seen: string): Mark {
    const piece = pieces[id]
    const play = playAt(plays, piece?.seq)
    const value = piece && play && piecesIn(play.moves)[piece.index]
    if (!value) return { box, kind, value: seen, sure: true, idle: true }
    const sure = !questions.some((question) => question.seq === piece.seq && question.piece === piece.index)
    return { box, kind, value, piece, sure, idle: play.before.results.length < state.results.length }
  }
  const inView = (track: Track): boolean => isLying(track) && track.presence > LIKELY_A_PIECE
  return [
    ...cards
      .filter((card) => inView(card) && (card.reading.colour === 'yellow' || pieces[card.id]))
      .map((card) => mark(card, card.reading.colour, String(card.reading.number))),
    ...dice.filter(inView).map((die) => mark(die, 'die', die.reading.face)),
    ...chips
      .filter(inView)
      .map(({ reading: { box, count, sure } }): Mark => ({ box, kind: 'chip', value: String(count), sure }))
  ]
}

export function potSeen({ chips, time, lastHand, viewBegan }: SquatMemory): GameView['potSeen'] {
  const lying = chips.filter((chip) => chip.status !== 'gone' && chip.presence > LIKELY_A_PIECE)
  if (viewBegan === undefined || time - Math.max(lastHand, viewBegan) < POT_AT_REST_MS) return undefined
  return { count: chipsIn(lying), sure: lying.every((chip) => isLying(chip) && chip.reading.sure) }
}

/** The middle of the table, and each blue card that has been played and still lies there. */
export function publicZones({ cards, pieces, picture }: SquatMemory, { zones }: Book): Box[] {
  const played = cards.filter((card) => isLying(card) && pieces[card.id])
  return [
    zones.middle,
    zones.pot,
    ...played.map(({ reading }) => grown(scaled(reading.box, 1 / picture.width, 1 / picture.height), CARD_MARGIN))
  ]
}
