import { type Game, gameOf, type Move, presentPart, type State } from '../../core/game'
import { type Change, type GameEvent, MOST_EVENTS, type Play, prepare, replay, type Replayed } from '../../core/log'
import { lastPlays } from '../../core/plays'
import type { Finding, Scorebook, Tap, Zones } from '../../core/referee'
import { type Evidence, type GameRecord, MOST_MOVES, type StoredEvent } from '../../protocol/events'
import type { Box, Reading } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { Sighting } from '../../protocol/tracks'
import type { GameView, OpenQuestion, Timeline } from '../../protocol/view'
import { attempt, Refusal, refuse } from '../../util/refusal'
import type { Photo } from '../store/chain'
import { areHardToRead } from './hard-to-read'
import { callOf, newsOf } from './news'
import { Questions } from './questions'
import { publicReading, Refereeing } from './refereeing'
import { shownNotice } from './sentences'
import { timelineOf } from './timeline'

/** Keeps an event for good, or throws. `state` is the game after it. */
export type Journal = (event: StoredEvent, state: State, photo?: Photo) => void

const RECENT_PLAYS = 80
/** A window can miss a view, and one sighting can make several events. */
const RECENT_CALLS = 8

const sameState = (a: State, b: State): boolean => JSON.stringify(presentPart(a)) === JSON.stringify(presentPart(b))

/** One game in play. A tap and the camera make the same events, and each is journalled before it is seen. */
export class Session {
  questions: OpenQuestion[]
  /** Lowered while the game is sent to a director that takes fewer. */
  mostMoves = MOST_MOVES
  /** Set while the game is sent to a director on a format older than 3. */
  forOlderDirector = false
  /** Set at a tournament's table, where nobody may undo or change what the director has ruled. */
  guardsRulings = false
  /** Set while the sightings come from a video file, so that each step is stored with its place in it. */
  fromFilm = false
  private readonly replayed: Replayed
  private readonly asking: Questions
  private news = ''
  private calls: GameView['calls'] = []
  private readonly game: Game
  private readonly refereeing?: Refereeing

  constructor(
    readonly record: GameRecord,
    private readonly journal: Journal,
    private readonly clock: () => number = Date.now
  ) {
    this.replayed = replay(record.setup, record.events)
    this.asking = new Questions(record.events, this.replayed)
    this.questions = this.asking.open()
    this.game = gameOf(record.setup)
    this.refereeing = this.game.referee && new Refereeing(this.game.referee)
  }

  get state(): State {
    return this.replayed.state
  }

  get plays(): Play[] {
    return this.replayed.plays
  }

  /** The seqs of the plays and amendments that have not been undone. */
  get standing(): readonly number[] {
    return this.replayed.standing
  }

  private check(event: StoredEvent): void {
    if (this.record.events.length >= MOST_EVENTS) refuse('too-long', 'This game has reached its limit of 20,000 steps.')
    const plays = event.type === 'amend' ? event.changes : event.type === 'play' ? [event] : []
    if (plays.some(({ moves }) => moves.length > this.mostMoves))
      refuse(
        'too-many-moves',
        `One step holds ${this.mostMoves} moves at most. Undo it, and enter the turns one by one.`
      )
    if (this.forOlderDirector && plays.some(({ moves }) => moves.some((move) => this.game.needsFormat3?.move(move))))
      refuse('older-director', "The director's Croupier is older, and cannot take typed points. Enter the dice.")
  }

  private commit(event: StoredEvent, photo?: Photo): number {
    this.check(event)
    const [{ events }, before] = [this.record, this.state]
    const { state, apply } = prepare(this.replayed, events, event)
    this.journal(event, state, photo)
    apply()
    events.push(event)
    this.asking.follow(event)
    this.questions = this.asking.open()
    const onlyAsks = event.type === 'amend' && event.evidence && sameState(before, state)
    if (!onlyAsks) {
      this.news = newsOf(event, this.plays)
      this.calls = [
        ...this.calls.slice(1 - RECENT_CALLS),
        { count: events.length, lines: callOf(event, before, state) }
      ]
    }
    return events.length - 1
  }

  private refuseToOverrule(event: StoredEvent): void {
    const rulingAt = (seq: number | undefined): Change[] => {
      const earlier = this.record.events[seq ?? -1]
      return earlier?.type === 'amend' && earlier.by === 'director' ? earlier.changes : []
    }
    const isRuledOn = ({ seq }: Change): boolean =>
      this.standing.some((at) => rulingAt(at).some((ruled) => ruled.seq === seq))
    const undoesRuling = event.type === 'undo' && rulingAt(this.standing.at(-1)).length > 0
    if (undoesRuling || (event.type === 'amend' && !event.by && event.changes.some(isRuledOn)))
      refuse('ruled', 'The director has ruled on that, and only the director can change it. Call the director.')
  }

  private book(zones: Zones): Scorebook<State, Move> {
    const { state, plays, questions } = this
    return { state, plays, questions, zones, nextSeq: this.record.events.length }
  }

  private tapped(tap: Tap): void {
    this.refereeing?.tapped(tap, this.book(DEFAULT_SETTINGS))
  }

  private byHand(event: StoredEvent): void {
    if (this.guardsRulings) this.refuseToOverrule(event)
    this.commit(event)
    this.tapped(event.type === 'amend' ? 'correction' : event.type === 'play' ? 'play' : 'step')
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

  /** The game as it would stand after this event. Nothing is changed. */
  after(event: GameEvent): State {
    return prepare(this.replayed, this.record.events, event).state
  }

  private asNextPlayers(): Change[] {
    return this.game.asNextPlayers?.(this.plays) ?? refuse('no-throw', 'The last step was not a throw.')
  }

  /** "That was the next player's": the last throw begins a turn. */
  giveToNextPlayer(): void {
    const [last] = lastPlays(this.plays, 1)
    const asked = this.questions.find(({ seq, piece }) => seq === last?.seq && piece === undefined)
    this.amend(this.asNextPlayers(), { answers: asked?.id })
  }

  /** If this sighting will be recorded with a photo, the parts of the picture that the photo may show. */
  photoWanted(sighting: Sighting, zones: Zones): { only: Box[] | null } | undefined {
    const book = this.book(zones)
    const conclusion = this.refereeing?.conclude(sighting, book)
    if (!conclusion?.findings.some(({ inView }) => inView)) return undefined
    return { only: this.refereeing?.publicZones(book, conclusion.memory) ?? null }
  }

  private eventFor(finding: Finding, reading: Reading, time: number, photo: Photo | undefined): StoredEvent {
    const { boxes, questions } = finding
    const evidence = { photo: photo?.hash, reading, boxes, ...(this.fromFilm && { filmTime: Math.round(time) }) }
    const seen = { time: this.clock(), evidence, questions }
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
        const seq = this.commit(this.eventFor(finding, reading, sighting.time, shown), shown)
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
      state: presentPart(this.state),
      recent: this.plays.slice(-RECENT_PLAYS).map(({ seq, moves }) => ({ seq, moves })),
      news: { count: this.record.events.length, text: this.news },
      calls: this.calls,
      canGiveToNext: !(attempt(() => this.after({ type: 'amend', changes: this.asNextPlayers() })) instanceof Refusal),
      canUndo: this.replayed.standing.length > 0,
      canRedo: this.replayed.undone.length > 0,
      questions: this.questions,
      hardToRead: areHardToRead(this.record.events),
      notice: notice && shownNotice(notice, this.state),
      marks: [],
      ...this.refereeing?.view(this.book(zones))
    }
  }
}
