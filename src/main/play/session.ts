import { headline } from '../../core/describe'
import { type Game, gameOf, type Move, type State } from '../../core/game'
import { type Change, MOST_EVENTS, type Play, replay, type Replayed } from '../../core/log'
import type { Finding, Scorebook, Tap, Zones } from '../../core/referee'
import { type Evidence, type GameRecord, MOST_MOVES, type StoredEvent } from '../../protocol/events'
import type { Box, Reading } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { Sighting } from '../../protocol/tracks'
import type { GameView, OpenQuestion, Timeline } from '../../protocol/view'
import { refuse } from '../../util/refusal'
import type { Photo } from '../store/chain'
import { publicReading, Refereeing } from './refereeing'
import { shownNote, shownNotice } from './sentences'
import { openQuestions, timelineOf } from './timeline'

/** Keeps an event for good, or throws. `state` is the game after it. */
export type Journal = (event: StoredEvent, state: State, photo?: Photo) => void

const RECENT_PLAYS = 80

const sameState = (a: State, b: State): boolean => JSON.stringify(a) === JSON.stringify(b)

/** One game in play. A tap and the camera make the same events, and each is journalled before it is seen. */
export class Session {
  questions: OpenQuestion[]
  /** Lowered while the game is sent to a director that takes fewer. */
  mostMoves = MOST_MOVES
  private replayed: Replayed
  private news = ''
  private readonly game: Game
  private readonly refereeing?: Refereeing

  constructor(
    readonly record: GameRecord,
    private readonly journal: Journal,
    private readonly clock: () => number = Date.now
  ) {
    this.replayed = replay(record.setup, record.events)
    this.questions = openQuestions(record.events, this.replayed)
    this.game = gameOf(record.setup)
    this.refereeing = this.game.referee && new Refereeing(this.game.referee)
  }

  get state(): State {
    return this.replayed.state
  }

  get plays(): Play[] {
    return this.replayed.plays
  }

  private commit(event: StoredEvent, photo?: Photo): number {
    const { setup, events } = this.record
    if (events.length >= MOST_EVENTS) refuse('too-long', 'This game has reached its limit of 20,000 steps.')
    const plays = event.type === 'amend' ? event.changes : event.type === 'play' ? [event] : []
    if (plays.some(({ moves }) => moves.length > this.mostMoves))
      refuse(
        'too-many-moves',
        `One step holds ${this.mostMoves} moves at most. Undo it, and enter the turns one by one.`
      )
    const before = this.state
    const replayed = replay(setup, [...events, event], this.plays)
    this.journal(event, replayed.state, photo)
    events.push(event)
    this.replayed = replayed
    this.questions = openQuestions(events, replayed)
    // The camera has only asked a question, or withdrawn one.
    if (event.type === 'amend' && event.evidence && sameState(before, this.state)) return events.length - 1
    const last = this.plays.at(-1)
    const latest = last ? headline(last.before, last.moves) : ''
    this.news = {
      play: latest,
      redo: latest,
      undo: 'Undone',
      amend: `${(event.type === 'amend' && shownNote(event)) || 'Corrected'}${latest && `: ${latest}`}`
    }[event.type]
    return events.length - 1
  }

  private book(zones: Zones): Scorebook<State, Move> {
    const { state, plays, questions } = this
    return { state, plays, questions, zones, nextSeq: this.record.events.length }
  }

  private tapped(tap: Tap): void {
    this.refereeing?.tapped(tap, this.book(DEFAULT_SETTINGS))
  }

  private byHand(event: StoredEvent): void {
    this.commit(event)
    this.tapped(event.type === 'amend' ? 'correction' : 'step')
  }

  play(moves: Move[]): void {
    if (!moves.length) refuse('no-move', 'There is no move to play.')
    this.byHand({ type: 'play', moves, time: this.clock() })
  }

  /** `answers` names the question that this settles; so does changing a piece that was asked about, or a director's `ruling`. */
  amend(changes: Change[], { note, answers, ruling }: { note?: string; answers?: string; ruling?: string } = {}): void {
    if (!changes.length) refuse('no-move', 'There is nothing to change.')
    const settled = this.questions.filter(({ id, seq, piece, moves }) => {
      const change = changes.find((one) => one.seq === seq)
      if (id === answers || !change) return id === answers
      if (ruling) return true
      const [before, after] = [this.game.pieces.shownIn(moves), this.game.pieces.shownIn(change.moves)]
      return before.length !== after.length || (piece !== undefined && before[piece] !== after[piece])
    })
    this.byHand({
      type: 'amend',
      changes,
      note: note?.trim() || undefined,
      by: ruling ? 'director' : undefined,
      settles: [...settled.map(({ id }) => id), ...(ruling ? [ruling] : [])],
      time: this.clock()
    })
  }

  /** Takes an event that was made at another computer, if the rules allow it here too. */
  adopt(event: StoredEvent): void {
    this.commit(event)
  }

  /** The camera's latest view of a play. */
  evidenceOf(seq: number): Evidence | undefined {
    const about = this.record.events.filter((event, at) =>
      event.type === 'amend' ? event.changes[0]?.seq === seq : at === seq
    )
    return about.flatMap((event) => ('evidence' in event && event.evidence) || []).at(-1)
  }

  undo(): void {
    this.byHand({ type: 'undo', time: this.clock() })
  }

  redo(): void {
    this.byHand({ type: 'redo', time: this.clock() })
  }

  dismissNotice(): void {
    this.tapped('dismissal')
  }

  /** "That was the next player's": the last throw begins a turn. */
  giveToNextPlayer(): void {
    const last = this.plays.at(-1)
    if (!last || !this.game.asNextPlayers) refuse('no-throw', 'The last step was not a throw.')
    const moves = this.game.asNextPlayers(last.moves)
    const asked = this.questions.find(({ seq, piece }) => seq === last.seq && piece === undefined)
    this.amend([{ seq: last.seq, moves }], { answers: asked?.id })
  }

  /** If this sighting will be recorded with a photo, the parts of the picture that the photo may show. */
  photoWanted(sighting: Sighting, zones: Zones): { only: Box[] | null } | undefined {
    const book = this.book(zones)
    const conclusion = this.refereeing?.conclude(sighting, book)
    if (!conclusion?.findings.some(({ inView }) => inView)) return undefined
    return { only: this.refereeing?.publicZones(book, conclusion.memory) ?? null }
  }

  private eventFor(finding: Finding, reading: Reading, photo: Photo | undefined): StoredEvent {
    const { boxes, questions } = finding
    const seen = { time: this.clock(), evidence: { photo: photo?.hash, reading, boxes }, questions }
    return finding.type === 'play'
      ? { type: 'play', moves: finding.moves, ...seen }
      : { type: 'amend', changes: finding.changes, settles: finding.settles, ...seen }
  }

  /** Referees a sighting, and returns the plays that it made. */
  see(sighting: Sighting, zones: Zones, photo?: Photo): number[] {
    const [{ refereeing }, book] = [this, this.book(zones)]
    if (!refereeing) return []
    const conclusion = refereeing.conclude(sighting, book)
    const made: number[] = []
    for (const [index, finding] of conclusion.findings.entries()) {
      const reading = publicReading(sighting, refereeing.publicZones(book, conclusion.memory))
      const shown = finding.inView ? photo : undefined
      try {
        const seq = this.commit(this.eventFor(finding, reading, shown), shown)
        if (finding.type === 'play') made.push(seq)
      } catch (error) {
        // The record now holds a part of what the referee meant, so it must start again from the record.
        if (index) this.tapped('step')
        throw error
      }
    }
    refereeing.accept(conclusion)
    return made
  }

  timeline(): Timeline {
    return timelineOf(this.record, this.replayed)
  }

  view(zones: Zones = DEFAULT_SETTINGS): Omit<GameView, 'key' | 'demo' | 'fingerprint' | 'seat'> {
    const notice = this.refereeing?.notice
    return {
      setup: this.game.labels?.add(this.record.setup) ?? this.record.setup,
      state: this.state,
      recent: this.plays.slice(-RECENT_PLAYS).map(({ seq, moves }) => ({ seq, moves })),
      news: { count: this.record.events.length, text: this.news },
      canUndo: this.replayed.standing.length > 0,
      canRedo: this.replayed.canRedo,
      questions: this.questions,
      notice: notice && shownNotice(notice, this.state),
      marks: [],
      ...this.refereeing?.view(this.book(zones))
    }
  }
}
