import { expect, test } from 'vitest'
import type { PhonesView, Reached } from '../../../protocol/phones'
import { likelyCauses } from './causes'

const wifi = { name: 'Wi-Fi', address: '192.168.1.5', virtual: false }
const cable = { name: 'Ethernet', address: '10.0.0.5', virtual: false }
const docker = { name: 'docker0', address: '172.17.0.1', virtual: true }

test.each<[Reached, PhonesView['adapters'], string[]]>([
  ['nothing', [], ['on no network']],
  ['nothing', [wifi], ['port 8743', 'guest Wi-Fi']],
  ['nothing', [wifi, docker], ['firewall', 'guest Wi-Fi', '2 addresses']],
  ['nothing', [wifi, cable], ['2 addresses', 'firewall', 'guest Wi-Fi']],
  ['connection', [wifi, cable], ['certificate warning']],
  ['old-code', [wifi], ['old or mistyped code']],
  ['page', [wifi], ['up-to-date']]
])('%s reached, with %j: %j', (reached, adapters, causes) => {
  const code = { link: 'https://192.168.1.5:8743/camera/a/', reached }
  const phones = { thisComputerOnly: false, address: wifi.address, adapters, remotes: [] }
  expect(likelyCauses({ ...phones, codes: { camera: code, remote: code } }, 'camera')).toEqual(
    causes.map((cause) => expect.stringContaining(cause))
  )
})
