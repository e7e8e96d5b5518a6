import type { CallsIn, WindowApi } from '../../protocol/api'
import type { PHONE_CALLS, PhonesInView } from '../../protocol/phones'
import type { Remote } from '../../protocol/rpc'
import type { AppView } from '../../protocol/view'
import { PhoneService } from '../phones/phone-service'
import { gameCalls } from './game-calls'
import type { Workspace } from './workspace'

export interface Phones {
  /** For one window. */
  calls(window: () => Remote<WindowApi>): CallsIn<typeof PHONE_CALLS>
  /** The names of those that change nothing on the screen. */
  quietCalls: string[]
  view(): PhonesInView
  /** Called with each view that the windows are sent. */
  publish(view: AppView): void
  close(): void
}

export function openPhones(workspace: Workspace): Phones {
  const service = new PhoneService(workspace.database, gameCalls(workspace), workspace.changed)
  return {
    calls: (window) => ({
      turnPhonesOn: () => service.turnOn(),
      turnPhonesOff: () => service.turnOff(),
      revokePhoneCode: (role) => service.revoke(role),
      choosePhoneAddress: (address) => service.chooseAddress(address),
      takePhoneFrames: () => service.camera.sendTo((jpeg) => window().phoneFrame(jpeg))
    }),
    quietCalls: ['takePhoneFrames'],
    view: () => service.view(),
    publish: (view) => service.publish(view),
    close: () => service.close()
  }
}
