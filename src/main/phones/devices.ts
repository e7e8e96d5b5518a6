import type { ConnectedPhone } from '../../protocol/phones'
import type { Visit } from '../web/guard'

const DEVICES: [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/TV|Tizen|Web0S|CrKey/, 'TV'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet']
]

export const phoneOf = ({ agent, address }: Pick<Visit, 'agent' | 'address'>): ConnectedPhone => ({
  device: DEVICES.find(([pattern]) => pattern.test(agent))?.[1] ?? 'Browser',
  address
})
