import type { HostApi } from '../../protocol/api'
import { REMOTE_CALLS, type RemoteRequest, type RemoteView } from '../../protocol/phones'
import type { Remote } from '../../protocol/rpc'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { app } from '../lib/app.svelte'
import { corrections } from '../lib/corrections.svelte'
import { PAGE_ID } from './page-id'
import { follow, type LinkState, post, request } from './requests'

function send(name: string, input: unknown[]): Promise<unknown> {
  const { game } = app.view
  const call: RemoteRequest = { page: PAGE_ID, game: game?.key ?? 0, step: game?.news.count ?? 0, input }
  return post(name, call)
}

function show({ game, coach }: RemoteView): void {
  if (game?.key !== app.latestView?.game?.key) corrections.picking = corrections.ruling = undefined
  app.latestView = { settings: { ...DEFAULT_SETTINGS, coach }, vision: 'ready', sets: [], game }
}

/** Makes this page stand in for the app's window, so that the game's own screens work on it. */
export function joinAsRemote(): { readonly link: LinkState | undefined } {
  let link = $state<LinkState>()
  const calls = Object.fromEntries(REMOTE_CALLS.map((name) => [name, (...input: unknown[]) => send(name, input)]))
  app.standIn({ ...(calls as Partial<Remote<HostApi>>), photo: (hash) => request(`photo?hash=${hash}`) })
  follow(`live?page=${PAGE_ID}`, show, (state) => (link = state))
  return {
    get link() {
      return link
    }
  }
}
