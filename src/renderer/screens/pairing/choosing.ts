import { PHONE_CAMERA } from '../../../protocol/phones'
import { app } from '../../lib/app.svelte'

export const usePhoneAsCamera = (): Promise<boolean> =>
  app.ask(async (host) => {
    await host.turnPhonesOn()
    await host.changeSettings({ camera: PHONE_CAMERA })
  })
