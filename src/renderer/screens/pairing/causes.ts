import type { PhoneRole, PhonesView } from '../../../protocol/phones'

/** Why no phone has joined in this role, the likeliest cause first. */
export function likelyCauses({ codes, adapters, address, thisComputerOnly }: PhonesView, role: PhoneRole): string[] {
  const { reached, link } = codes[role]
  if (reached === 'old-code') return ['A phone got through with an old or mistyped code. Scan this one.']
  if (reached === 'page')
    return [
      role === 'camera'
        ? 'A phone opened the page, but nothing came from it. Use an up-to-date Safari or Chrome.'
        : 'A phone opened the page, but did not stay. Use an up-to-date browser, and keep the page in front.'
    ]
  if (reached === 'connection')
    return [
      role === 'camera'
        ? 'A phone got through, and stopped at the certificate warning. Go past it as the drawings show.'
        : 'A phone got through, but asked for no page. Check that its address starts with http://, and not https://.'
    ]
  if (!adapters.length && !thisComputerOnly)
    return ['This computer is on no network. Join the Wi-Fi that the phone is on.']

  const chosen = adapters.find((adapter) => adapter.address === address)
  const others = adapters.filter((adapter) => adapter !== chosen)
  const causes = [
    `A firewall on this computer may be in the way. Allow Croupier on private networks, or open TCP port ${new URL(link).port}.`,
    "The phone may be on mobile data, a VPN or guest Wi-Fi, which keeps devices apart. Put both on the same home Wi-Fi, or on a phone's hotspot."
  ]
  if (!others.length) return causes
  const wrongAddress = `This computer has ${adapters.length} addresses, and ${address} may not be the one on the phone's network. Choose another, and scan again.`
  return chosen?.virtual || others.some(({ virtual }) => !virtual)
    ? [wrongAddress, ...causes]
    : [...causes, wrongAddress]
}
