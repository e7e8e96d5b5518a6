import { presentPart } from '../../core/game'
import { previewRuling } from '../../core/ruling'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { PadView } from '../../protocol/tournament-pad'
import type { GameView } from '../../protocol/view'
import { app } from '../lib/app.svelte'
import { follow, type LinkState, post } from '../phone/requests'
import type { LocalGame } from './local-game'
import { BLANK_PAD, type PadRecord, ScorePad } from './score-pad'

const TICK_MS = 1000
const RECENT_PLAYS = 80
const KEY = `croupier ${location.pathname.replace(/\/$/, '')}`

function gameView({ setup, log, events, title }: LocalGame): GameView {
  return {
    key: 0,
    demo: false,
    setup,
    state: presentPart(log.state),
    recent: log.plays.slice(-RECENT_PLAYS).map(({ seq, moves }) => ({ seq, moves })),
    news: { count: events.length, text: '' },
    calls: [],
    canGiveToNext: false,
    canUndo: log.standing.length > 0,
    canRedo: log.undone.length > 0,
    questions: [],
    marks: [],
    fingerprint: '',
    seat: { title, remote: false }
  }
}

/** The pad in a browser: its storage, its link, and the calls that the game's own controls make. */
class PadPage {
  record = $state.raw(BLANK_PAD)
  game = $state.raw<LocalGame>()
  link = $state<LinkState>('down')
  /** False in a browser that stores nothing, or has no room. */
  survivesReload = $state(true)
  private storedText: string | null = null

  readonly keeper: ScorePad = new ScorePad({ load: () => this.load(), save: (record) => this.save(record) }, (items) =>
    post('send', items)
  )

  private load(): PadRecord {
    try {
      const text = localStorage.getItem(KEY)
      if (text && text !== this.storedText) this.record = JSON.parse(text) as PadRecord
      this.storedText = text
    } catch {
      this.survivesReload = false
    }
    return this.record
  }

  private save(record: PadRecord): void {
    this.record = record
    try {
      const text = JSON.stringify(record)
      localStorage.setItem(KEY, text)
      this.storedText = text
      this.survivesReload = true
    } catch {
      this.survivesReload = false
    }
    this.draw()
  }

  private draw(): void {
    const { game } = this.keeper
    app.latestView = {
      settings: { ...DEFAULT_SETTINGS, cameraOn: false },
      vision: 'ready',
      sets: [],
      game: game && gameView(game)
    }
    this.game = game
  }

  start(): void {
    const { keeper } = this
    app.standIn({
      play: async (moves) => keeper.make({ type: 'play', moves }),
      amend: async (changes) => keeper.make({ type: 'amend', changes }),
      undo: async () => keeper.make({ type: 'undo' }),
      redo: async () => keeper.make({ type: 'redo' }),
      preview: async (changes) => previewRuling(keeper.game?.log.plays ?? [], changes)
    })
    this.draw()
    addEventListener('storage', () => this.draw())
    follow<PadView>(
      'live',
      (view) => keeper.show(view),
      (state) => (this.link = state)
    )
    setInterval(() => {
      if (this.link === 'revoked') return
      keeper.callTimeIfDue()
      void keeper.send()
    }, TICK_MS)
  }
}

export const pad = new PadPage()
