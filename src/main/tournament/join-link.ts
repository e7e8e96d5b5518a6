import { refuse } from '../../util/refusal'

export interface Invitation {
  address: string
  code: string
  /** The director's whole public key. */
  key?: string
}

const SCHEME = 'croupier:join?'

export const joinLink = ({ address, code, key }: Required<Invitation>): string =>
  SCHEME + new URLSearchParams({ at: address, code, key }).toString()

/** A link may be pasted in place of either. An address that is typed beside it is used in place of the link's own. */
export function invitationIn(address: string, code: string): Invitation {
  const link = [code, address].find((text) => text.trim().startsWith(SCHEME))
  if (!link) return { address, code }
  const fields = new URLSearchParams(link.trim().slice(SCHEME.length))
  const key = fields.get('key') ?? ''
  if (!/^[0-9a-f]{64}$/.test(key)) refuse('link', 'That join link is cut short. Copy the whole of it.')
  const typed = address.trim().startsWith(SCHEME) ? '' : address.trim()
  return { address: typed || (fields.get('at') ?? ''), code: fields.get('code') ?? '', key }
}
