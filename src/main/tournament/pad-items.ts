import type { GameEvent } from '../../core/log'
import { PAD, type Place } from '../../core/tournament/model'
import { begunRounds, sameScores } from '../../core/tournament/tables'
import type { StoredEvent } from '../../protocol/events'
import type { PadGame, PadItem } from '../../protocol/tournament-pad'
import { refuse } from '../../util/refusal'
import type { Session } from '../play/session'
import { canonical } from '../store/chain'
import type { Appeals } from './appeals'
import type { Director } from './director'

/** All that a pad needs of an event, and all that it can have sent. */
export function forPad(event: StoredEvent): PadGame['events'][number] {
  if (event.type === 'play') return { type: 'play', moves: event.moves }
  return event.type === 'amend' ? { type: 'amend', changes: event.changes, by: event.by } : { type: event.type }
}

function make(session: Session, event: GameEvent): void {
  session.guardsRulings = true
  if (event.type === 'play') session.play(event.moves)
  else if (event.type === 'amend') session.amend(event.changes)
  else session[event.type]()
}

function refuseIfConfirmed({ table: { played } }: Place): void {
  if (played && !played.waitsFor) refuse('confirmed', 'This result has been confirmed. Call the director to change it.')
}

function isRepeat(item: PadItem, director: Director): boolean {
  if (item.type !== 'event') return director.log.hasItem(item.id)
  const held = director.game(item.game).session.record.events[item.seq]
  return held !== undefined && canonical(forPad(held)) === canonical(item.event)
}

/** Takes one item from the pad of the table at `index`, or refuses it. A repeat changes nothing. */
export function takeItem(item: PadItem, index: number, director: Director, appeals: Appeals): void {
  const { game, id } = item
  const place = director.placeOf(game)
  if (place?.index !== index || place.table.station !== PAD) refuse('no-game', "That is not this table's game.")
  if (isRepeat(item, director)) return
  if (place.round !== begunRounds(director.tournament).length - 1 || director.tournament.ended)
    refuse('closed', 'That round has closed. Show this to the director.')
  if (item.type === 'call')
    return appeals.takePadCall(id, game, item.photo === undefined ? undefined : Buffer.from(item.photo, 'base64'))
  const { table, isVoid } = place
  if (isVoid && item.type !== 'event')
    refuse('void', 'The director has changed this table, so that game no longer counts.')
  if (item.type === 'confirm') {
    const { scores, by, keeper } = item
    if (by === keeper || ![by, keeper].every((name) => table.players.includes(name)))
      refuse('confirm-by', 'It takes a second player of this table to confirm.')
    if (!sameScores(scores, table.played?.scores)) refuse('changed', 'The scores have changed. Check them again.')
    return director.log.record({ type: 'confirm', game, scores, by, keeper, item: id })
  }
  refuseIfConfirmed(place)
  if (item.type === 'slip') {
    if (table.outcome?.scores) refuse('over', 'The game has been played to its end, and has its own scores.')
    return director.log.record({ type: 'slip', game, scores: item.scores, item: id })
  }
  const { session } = director.game(game)
  if (item.seq !== session.record.events.length)
    refuse('conflict', 'The director or another phone changed the game first.')
  if (table.slip) refuse('slip', 'The final scores have been entered. Take them back to play on.')
  make(session, item.event)
  if (isVoid) appeals.noteVoidPlay(game)
  director.review(game)
}
