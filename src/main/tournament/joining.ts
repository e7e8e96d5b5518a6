import { z } from 'zod'
import { Refusal, refuse } from '../../util/refusal'
import { invitationIn } from './join-link'
import { FromDirector, parseTopic, topics } from './messages'
import { brokerUrl, openBroker } from './mqtt-link'
import { FORMAT } from './older-peers'
import {
  codePrefix,
  Identity,
  keyFingerprint,
  newIdentity,
  seal,
  sharedKey,
  SHORT_CODE,
  tidyCode,
  unseal
} from './sealing'

export const Membership = z.object({
  url: z.string(),
  identity: Identity,
  director: z.string(),
  name: z.string(),
  event: z.string()
})
export type Membership = z.infer<typeof Membership>

const CODE_LENGTHS = [SHORT_CODE, 20]
const JOIN_MS = 6000

const REASONS = {
  code: "That is not the join code. Check it on the director's screen.",
  'too-fast': 'Too many wrong codes have been tried. Wait a few seconds, and try again.',
  full: 'This event has all the tables that it can take.',
  revoked: 'The director has removed this table.'
}

/** macOS gives EHOSTUNREACH for an app that has not been allowed on the local network. */
export const whyUnreachable = (errorCode: unknown, platform = process.platform): string =>
  errorCode === 'EHOSTUNREACH' && platform === 'darwin'
    ? 'This Mac cannot reach that address. Allow Croupier under System Settings, Privacy & Security, Local Network.'
    : 'Nothing answers at that address. Check it, and that the director is hosting.'

/** Makes this computer a credential, and has the director accept it. */
export async function join(address: string, typedCode: string, name: string, waitMs = JOIN_MS): Promise<Membership> {
  const invitation = invitationIn(address, typedCode)
  const [url, code, identity] = [brokerUrl(invitation.address), tidyCode(invitation.code), newIdentity()]
  if (!CODE_LENGTHS.includes(code.length)) refuse('code', REASONS.code)
  const isInvitedBy = (director: string): boolean =>
    code.startsWith(codePrefix(director)) &&
    keyFingerprint(director).startsWith(code.slice(SHORT_CODE)) &&
    director === (invitation.key ?? director)
  const client = openBroker(url)
  let errorCode: unknown
  client.on('error', (error) => (errorCode = 'code' in error ? error.code : undefined))
  let timer: NodeJS.Timeout | undefined
  let asked = false
  try {
    return await new Promise<Membership>((resolve, reject) => {
      const why = (): string =>
        !client.connected ? whyUnreachable(errorCode) : asked ? 'The director did not answer. Try again.' : REASONS.code
      timer = setTimeout(() => reject(new Refusal('join', why())), waitMs)
      client.on('connect', () => client.subscribe(topics.hello('+')))
      client.on('message', (topic, sealed) => {
        const { director = '', kind } = parseTopic(topic) ?? {}
        const key = isInvitedBy(director) ? sharedKey(identity, director) : undefined
        if (!key) return
        const up = topics.up(director, identity.id)
        asked = true
        if (kind === 'hello')
          return void client.subscribe(topics.down(director, identity.id), () =>
            client.publish(up, seal(key, up, { type: 'join', code, name, format: FORMAT }))
          )
        const reply = unseal(key, topic, sealed, FromDirector)
        if (reply?.type === 'orders') resolve({ url, identity, director, name, event: reply.event })
        else if (reply) reject(new Refusal(reply.reason, REASONS[reply.reason]))
      })
    })
  } finally {
    clearTimeout(timer)
    client.end(true)
  }
}
