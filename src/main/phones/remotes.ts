import { randomInt } from 'node:crypto'
import type { z } from 'zod'
import { gameOf, type Move } from '../../core/game'
import { HOST_CALLS, type HostApi } from '../../protocol/api'
import {
  type ConnectedPhone,
  PageId,
  REMOTE_CALLS,
  type RemoteCall,
  RemoteRequest,
  type RemoteView
} from '../../protocol/phones'
import type { AppView, GameView } from '../../protocol/view'
import { refuse } from '../../util/refusal'
import { checked, RequestRefusal } from '../web/bodies'
import type { EventStream } from '../web/event-stream'
import type { Role, Visit } from '../web/guard'
import { phoneOf } from './devices'

const MOST_REMOTES = 100
/** The same tap on another phone within this time was meant as the same move. */
const SAME_TAP_MS = 1000

export type GameCalls = Pick<HostApi, RemoteCall | 'photo'>

const isInPlayHere = ({ reopened, state, seat }: GameView): boolean =>
  !(reopened && state.phase === 'over') && !seat?.remote

/** Whether these moves, and all those that their sender has not seen, are each one player's own affair. */
function areOwnMoves(game: GameView, moves: Move[], seenSteps: number): boolean {
  const unseen = game.recent.filter(({ seq }) => seq >= seenSteps).flatMap((play) => play.moves)
  return [...moves, ...unseen].every((move) => gameOf(game.state).isOwnMove?.(move))
}

/** The phones that show the open game and play in it. They can reach nothing else. */
export class Remotes {
  readonly routes: Role['routes'] = {
    'GET live': (visit) => this.join(visit),
    'GET photo': ({ query }) => this.photo(query.get('hash')),
    ...Object.fromEntries(REMOTE_CALLS.map((name) => [`POST ${name}`, (visit: Visit) => this.call(name, visit)]))
  }
  /** By the page's name. */
  private readonly streams = new Map<string, { stream: EventStream; phone: ConnectedPhone }>()
  private shown: RemoteView = { coach: false }
  /** Stands in for the game's key, which would tell of the history. */
  private alias = { of: '', key: 0 }
  private lastTap?: { page: string; what: string; time: number }

  constructor(
    private readonly calls: GameCalls,
    private readonly changed: () => void
  ) {}

  get view(): ConnectedPhone[] {
    return [...this.streams.values()].map(({ phone }) => phone)
  }

  publish({ game, settings }: AppView): void {
    const of = `${game?.demo} ${game?.key}`
    if (of !== this.alias.of) this.alias = { of, key: randomInt(2 ** 40) }
    this.shown = {
      coach: settings.coach,
      game: game && isInPlayHere(game) ? { ...game, key: this.alias.key, marks: [], publicZones: undefined } : undefined
    }
    if (!this.streams.size) return
    const json = JSON.stringify(this.shown)
    for (const { stream } of this.streams.values()) stream.sendJson(json)
  }

  private join(visit: Visit): void {
    const page = checked(PageId, visit.query.get('page'))
    if (!this.streams.has(page) && this.streams.size >= MOST_REMOTES)
      throw new RequestRefusal(503, 'full', `${MOST_REMOTES} remotes are connected already.`)
    const stream = visit.stream()
    // A phone that lost its Wi-Fi comes back long before its old connection is known to be dead.
    this.streams.get(page)?.stream.close()
    this.streams.set(page, { stream, phone: phoneOf(visit) })
    stream.onClose(() => {
      if (this.streams.get(page)?.stream !== stream) return
      this.streams.delete(page)
      this.changed()
    })
    stream.send(this.shown)
    this.changed()
  }

  private photo(hash: string | null): ReturnType<GameCalls['photo']> {
    if (!hash || !this.shown.game?.questions.some(({ photo }) => photo === hash))
      throw new RequestRefusal(403, 'not-allowed', "A remote is shown only an open question's photo.")
    return this.calls.photo(hash)
  }

  private async call(name: RemoteCall, visit: Visit): Promise<unknown> {
    const request = await visit.json(RemoteRequest)
    const input = checked(HOST_CALLS[name] as z.ZodType<unknown[]>, request.input)
    const run = (): unknown => (this.calls[name] as (...given: unknown[]) => unknown)(...input)
    const game = this.shown.game ?? refuse('no-game', 'No game is being played at the computer.')
    if (request.game !== game.key) refuse('stale', 'Another game has been opened, so that was not done.')
    if (name === 'preview') return run()

    const tap = { page: request.page, what: JSON.stringify([name, input]), time: performance.now() }
    const { lastTap } = this
    if (lastTap?.what === tap.what && lastTap.page !== tap.page && tap.time - lastTap.time < SAME_TAP_MS)
      refuse('stale', 'Someone else has just done that.')
    if (request.step !== game.news.count && !(name === 'play' && areOwnMoves(game, input[0] as Move[], request.step)))
      refuse('stale', 'The game moved on just before your tap, so that was not done.')
    try {
      const result = run()
      this.lastTap = tap
      return result
    } finally {
      this.changed()
    }
  }

  disconnect(): void {
    const streams = [...this.streams.values()]
    this.streams.clear()
    for (const { stream } of streams) stream.close()
  }
}
