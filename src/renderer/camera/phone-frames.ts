import type { PhoneWindowApi } from '../../protocol/phones'

type Receiver = PhoneWindowApi['phoneFrame']
let receiver: Receiver | undefined

export const PHONE_HANDLERS: PhoneWindowApi = { phoneFrame: async (jpeg) => (await receiver?.(jpeg)) ?? null }

/** Takes the frames that the host passes on from a phone, until the returned function is called. */
export function receivePhoneFrames(own: Receiver): () => void {
  receiver = own
  return () => void (receiver === own && (receiver = undefined))
}
