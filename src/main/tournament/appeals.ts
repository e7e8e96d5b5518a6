import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import type { Change } from '../../core/log'
import type { StoredEvent } from '../../protocol/events'
import type { DirectorView } from '../../protocol/tournament'
import { Refusal, refuse } from '../../util/refusal'
import { sha256 } from '../store/chain'
import type { Document } from '../store/document'
import type { Director } from './director'
import { attemptToStore } from './inbox'
import { type FromTable, MOST_CALLS_HEARD, MOST_RULINGS, type Orders, Ruling } from './messages'
import { directorsOwnWords, RULING_MARK, signedNote } from './older-peers'

const Call = z.object({
  id: z.string(),
  game: z.string(),
  seq: z.int(),
  open: z.boolean(),
  /** Why the table could not apply the ruling. */
  problem: z.string().optional(),
  fromPad: z.boolean().optional(),
  /** Of a pad's photo, which is stored with the game. */
  photo: z.string().optional()
})
type Call = z.infer<typeof Call>

export const AppealsRecord = z.object({
  calls: z.array(Call),
  /** Sent, and not yet back as an event of the game. */
  rulings: z.array(Ruling),
  /** Void games that have had more steps since. */
  playedInVoid: z.array(z.string()).optional()
})
type AppealsRecord = z.infer<typeof AppealsRecord>

/** Closed calls are kept only so that one sent again is known. */
const CALLS_KEPT = 2000
const MOST_PAD_CALLS_A_GAME = 20

const newRulingId = (): string => RULING_MARK + randomBytes(8).toString('hex')

/** Tables' calls for the director, and the rulings that answer them. */
export class Appeals {
  constructor(
    private readonly document: Pick<Document<AppealsRecord>, 'value' | 'update'>,
    private readonly director: Director
  ) {}

  private get calls(): Call[] {
    return this.document.value.calls
  }

  get pendingRulings(): Ruling[] {
    return this.document.value.rulings
  }

  private pendingFor(game: string): Ruling | undefined {
    return this.pendingRulings.find((ruling) => ruling.game === game)
  }

  private closedFor(game: string): Call[] {
    return this.calls.map((call) => (call.game === game ? { ...call, open: false } : call))
  }

  private open(call: Omit<Call, 'open'>): void {
    this.document.update({ calls: [...this.closedFor(call.game).slice(-CALLS_KEPT), { ...call, open: true }] })
  }

  takeCall({ id, game, seq, photo }: Extract<FromTable, { type: 'call' }>): void {
    const copy = this.director.game(game)
    const { events } = copy.session.record
    if (this.calls.some((call) => call.id === id) || !events[seq]) return
    const hash = photo && sha256(photo)
    if (hash && events.some((event) => 'evidence' in event && event.evidence?.photo === hash))
      copy.store.addPhoto(copy.key, hash, photo)
    this.open({ id, game, seq })
  }

  takePadCall(id: string, game: string, jpeg: Uint8Array | undefined): void {
    if (this.calls.some((call) => call.id === id)) return
    if (this.calls.filter((call) => call.game === game).length >= MOST_PAD_CALLS_A_GAME)
      refuse('too-many', `A table can call ${MOST_PAD_CALLS_A_GAME} times in a game. Go and find the director.`)
    if (jpeg && !(jpeg[0] === 0xff && jpeg[1] === 0xd8)) refuse('photo', 'That photo is not a JPEG.')
    const { store, key, session } = this.director.game(game)
    const photo = jpeg && sha256(jpeg)
    if (jpeg && photo) store.addPhoto(key, photo, jpeg)
    this.open({ id, game, seq: session.plays.at(-1)?.seq ?? 0, fromPad: true, photo })
  }

  photoOf(id: string): Uint8Array | undefined {
    const { game, photo } = this.calls.find((call) => call.id === id) ?? {}
    return photo === undefined ? undefined : this.director.games.find(game)?.photo(photo)
  }

  isCalling(game: string): boolean {
    return this.calls.some((call) => call.open && call.game === game)
  }

  dismiss(id: string): void {
    this.document.update({ calls: this.calls.map((call) => (call.id === id ? { ...call, open: false } : call)) })
  }

  noteVoidPlay(game: string): void {
    if (!this.playedOnInVoid(game))
      this.document.update({ playedInVoid: [...(this.document.value.playedInVoid ?? []), game] })
  }

  playedOnInVoid(game: string): boolean {
    return Boolean(this.document.value.playedInVoid?.includes(game))
  }

  addRuling(game: string, changes: Change[], note: string): void {
    if (this.pendingFor(game)) refuse('pending', 'The table has not yet received your last ruling.')
    const ruling = { id: newRulingId(), game, changes, note: signedNote(note) }
    this.document.update({ rulings: [...this.pendingRulings, ruling] })
  }

  ruleHere(game: string, changes: Change[], note: string): void {
    this.director.ruleHere(game, changes, newRulingId(), note)
    this.document.update({ calls: this.closedFor(game) })
  }

  /** A computer that has gone can hear no answer. The rulings that it never got go into the director's copies. */
  closeFor(computer: string): void {
    const isIts = ({ game }: { game: string }): boolean => this.director.computerOf(game) === computer
    this.document.update({ calls: this.calls.map((call) => (isIts(call) ? { ...call, open: false } : call)) })
    for (const { id, game, changes, note } of this.pendingRulings.filter(isIts)) {
      const refusal = attemptToStore(() => this.director.ruleHere(game, changes, id, directorsOwnWords(note)))
      if (refusal instanceof Refusal) this.takeBack(computer, id, refusal.message)
      else this.document.update({ rulings: this.pendingRulings.filter((ruling) => ruling.id !== id) })
    }
  }

  /** Closes the call, if this event of the game is its ruling. */
  noteEvent(game: string, event: StoredEvent): void {
    const ruling = this.pendingFor(game)
    if (ruling && event.type === 'amend' && event.settles?.includes(ruling.id)) this.finish(ruling, this.calls)
  }

  /** Play has moved on, and the ruling no longer fits. A call stays open, or is opened, to tell the director so. */
  takeBack(computer: string, rulingId: string, problem: string): void {
    const { calls } = this
    const ruling = this.pendingRulings.find(
      ({ id, game }) => id === rulingId && this.director.computerOf(game) === computer
    )
    if (!ruling) return
    const { id, game, changes } = ruling
    const opened = this.isCalling(game) ? calls : [...calls, { id, game, seq: changes[0]?.seq ?? 0, open: true }]
    this.finish(ruling, opened, problem)
  }

  private finish(ruling: Ruling, calls: Call[], problem?: string): void {
    this.document.update({
      calls: calls.map((call) =>
        call.game === ruling.game && call.open ? { ...call, open: Boolean(problem), problem } : call
      ),
      rulings: this.pendingRulings.filter((one) => one !== ruling)
    })
  }

  ordersAbout(games: readonly string[]): Pick<Orders, 'callsHeard' | 'callOpen' | 'rulings'> {
    const calls = this.calls.filter(({ id, game }) => games.includes(game) && !id.startsWith(RULING_MARK))
    return {
      callsHeard: calls.map(({ id }) => id).slice(-MOST_CALLS_HEARD),
      callOpen: calls.some(({ open }) => open),
      rulings: this.pendingRulings.filter(({ game }) => games.includes(game)).slice(0, MOST_RULINGS)
    }
  }

  private stateInWords({ game, problem }: Call, isVoid: boolean): string {
    if (this.pendingFor(game)) return 'Your ruling is on its way'
    if (problem) return `Your ruling no longer fits: ${problem}`
    return isVoid ? 'Calls the director, about a game that no longer counts' : 'Calls the director'
  }

  view(): DirectorView['calls'] {
    return this.calls.flatMap((call) => {
      const { id, game, seq, open, fromPad = false } = call
      const [place, key] = [open && this.director.placeOf(game), this.director.games.keys[game]]
      if (!place || key === undefined) return []
      const [table, state] = [this.director.seatOf(place).title, this.stateInWords(call, place.isVoid)]
      return [{ id, game, key, seq, table, state, fromPad }]
    })
  }
}
