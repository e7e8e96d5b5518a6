import { headline } from '../../core/describe'
import { type Game, gameOf, type Move, type State } from '../../core/game'
import { type Change, MOST_EVENTS, type Play, replay, type Replayed } from '../../core/log'
import type { Finding, Notice, Referee, Scorebook, Zones } from '../../core/referee'
import { type Evidence, type GameRecord, MOST_MOVES, type StoredEvent } from '../../protocol/events'
import { Reading, type Sighting } from '../../protocol/reading'
import type { GameView, OpenQuestion, Timeline } from '../../protocol/view'
import { refuse } from '../../util/refusal'
import { shownNote, shownNotice } from './sentences'
import { openQuestions, timelineOf } from './timeline'

export interface Photo {
  hash: string
  jpeg: Uint8Array
}

/** Keeps an event for good, or throws. `state` is the game after it. */
export type Journal = (event: StoredEvent, state: State, photo?: Photo) => void

const RECENT_PLAYS = 80

/** One game in play. A tap and the camera make the same events, and each is journalled before it is seen. */
export class Session {
  notice?: Notice
  questions: OpenQuestion[]
  /** Lowered while the game is sent to a director that takes fewer. */
  mostMoves = MOST_MOVES
  private replayed: Replayed
  private news = ''
  private readonly game: Game
  private readonly referee?: Referee<State, Move>

  constructor(
    readonly record: GameRecord,
    private readonly journal: Journal
  ) {
    this.replayed = replay(record.setup, record.events)
    this.questions = openQuestions(record.events, this.replayed)
    this.game = gameOf(record.setup)
    this.referee = this.game.referee?.()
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
    const replayed = replay(setup, [...events, event], this.plays)
    this.journal(event, replayed.state, photo)
    events.push(event)
    this.replayed = replayed
    this.questions = openQuestions(events, replayed)
    this.notice = undefined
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

  private byHand(event: StoredEvent): void {
    this.commit(event)
    this.referee?.acceptTable()
  }

  play(moves: Move[]): void {
    if (!moves.length) refuse('no-move', 'There is no move to play.')
    this.byHand({ type: 'play', moves, time: Date.now() })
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
      time: Date.now()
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
    this.byHand({ type: 'undo', time: Date.now() })
  }

  redo(): void {
    this.byHand({ type: 'redo', time: Date.now() })
  }

  dismissNotice(): void {
    this.notice = undefined
    this.referee?.acceptTable()
  }

  /** "That was the next player's": the last throw begins a turn. */
  giveToNextPlayer(): void {
    const offered = this.notice?.options.find(({ moves }) => moves[0]?.type === 'forfeit')
    if (offered) return this.play(offered.moves)
    const last = this.plays.at(-1)
    if (!last || !this.game.asNextPlayers) refuse('no-throw', 'The last step was not a throw.')
    const moves = this.game.asNextPlayers(last.moves)
    const asked = this.questions.find(({ seq, piece }) => seq === last.seq && piece === undefined)
    this.amend([{ seq: last.seq, moves }], { answers: asked?.id })
  }

  /** Referees a sighting, and returns the plays that it made. */
  see(sighting: Sighting, zones: Zones, photo?: Photo): number[] {
    const made: number[] = []
    const seen = ({
      boxes,
      questions
    }: Finding): { time: number; evidence: Evidence; questions: Finding['questions'] } => ({
      time: Date.now(),
      evidence: { photo: photo?.hash, reading: Reading.parse(sighting), boxes },
      questions
    })
    const actions: Omit<Scorebook<State, Move>, 'state' | 'plays' | 'questions'> = {
      zones,
      play: (finding) => {
        const seq = this.commit({ type: 'play', moves: finding.moves, ...seen(finding) }, photo)
        made.push(seq)
        return seq
      },
      revise: (seq, finding) => {
        const settles = this.questions.filter((one) => one.seq === seq && one.piece !== undefined).map(({ id }) => id)
        this.commit({ type: 'amend', changes: [{ seq, moves: finding.moves }], settles, ...seen(finding) }, photo)
      },
      notify: (notice) => void (this.notice = notice)
    }
    if (!sighting.hand) this.notice = undefined
    const current = {
      state: { get: () => this.state },
      plays: { get: () => this.plays },
      questions: { get: () => this.questions }
    }
    this.referee?.see(sighting, Object.defineProperties(actions, current) as Scorebook<State, Move>)
    return made
  }

  timeline(): Timeline {
    return timelineOf(this.record, this.replayed)
  }

  view(): Omit<GameView, 'key' | 'demo' | 'fingerprint' | 'seat'> {
    return {
      setup: this.game.labels?.add(this.record.setup) ?? this.record.setup,
      state: this.state,
      recent: this.plays.slice(-RECENT_PLAYS).map(({ seq, moves }) => ({ seq, moves })),
      news: { count: this.record.events.length, text: this.news },
      canUndo: this.replayed.standing.length > 0,
      canRedo: this.replayed.canRedo,
      questions: this.questions,
      notice: this.notice && shownNotice(this.notice, this.state),
      marks: this.referee?.marks(this) ?? [],
      potSeen: this.referee?.potSeen
    }
  }
}
