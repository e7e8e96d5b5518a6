import { Refusal } from '../../util/refusal'
import { FromDirector, parseTopic, topics } from './messages'
import { brokerUrl, openBroker } from './mqtt-link'
import { codePrefix, type Identity, newIdentity, seal, sharedKey, tidyCode, unseal } from './sealing'

export interface Membership {
  url: string
  identity: Identity
  director: string
  name: string
  event: string
}

const JOIN_MS = 6000

const REASONS = {
  code: "That is not the join code. Check it on the director's screen.",
  'too-fast': 'Too many wrong codes have been tried. Wait a few seconds, and try again.',
  full: 'This event has all the tables that it can take.',
  revoked: 'The director has removed this table.'
}

/** Makes this computer a credential, and has the director accept it. */
export async function join(address: string, typedCode: string, name: string, waitMs = JOIN_MS): Promise<Membership> {
  const [url, code, identity] = [brokerUrl(address), tidyCode(typedCode), newIdentity()]
  const client = openBroker(url)
  let timer: NodeJS.Timeout | undefined
  let asked = false
  try {
    return await new Promise<Membership>((resolve, reject) => {
      const why = (): string =>
        !client.connected
          ? 'Nothing answers at that address. Check it, and that the director is hosting.'
          : asked
            ? 'The director did not answer. Try again.'
            : REASONS.code
      timer = setTimeout(() => reject(new Refusal('join', why())), waitMs)
      client.on('connect', () => client.subscribe(topics.hello('+')))
      client.on('message', (topic, sealed) => {
        const { director = '', kind } = parseTopic(topic) ?? {}
        const key = code.startsWith(codePrefix(director)) ? sharedKey(identity, director) : undefined
        if (!key) return
        const up = topics.up(director, identity.id)
        asked = true
        if (kind === 'hello')
          return void client.subscribe(topics.down(director, identity.id), () =>
            client.publish(up, seal(key, up, { type: 'join', code: code.slice(0, 20), name }))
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
