import type { CallsIn, WindowApi } from '../../protocol/api'
import type { PHONE_CALLS, PhonesInView } from '../../protocol/phones'
import type { Remote } from '../../protocol/rpc'
import type { AppView } from '../../protocol/view'
import type { Workspace } from './workspace'

export interface Phones {
  /** For one window, with the names of those that change nothing on the screen. */
  calls(window: () => Remote<WindowApi>): CallsIn<typeof PHONE_CALLS>
  quietCalls: string[]
  view(): PhonesInView
  /** Called with each view that the windows are sent. */
  publish(view: AppView): void
  close(): void
}

export function openPhones(workspace: Workspace): Phones {
  void workspace
  return { calls: () => ({}), quietCalls: [], view: () => ({}), publish: () => undefined, close: () => undefined }
}
