import { createBirpc } from 'birpc'
import { z } from 'zod'
import { messageOf, Refusal } from '../util/refusal'

/** A MessagePort, a WebSocket or a child process, as far as calls need one. */
export interface Link {
  send(message: unknown): void
  onMessage(handle: (message: unknown) => void): void
}

type Checks = Record<string, z.ZodTuple>

/** The handlers for a table of calls, each given its checked arguments. */
export type Handlers<C extends Checks> = { [K in keyof C]: (...input: z.output<C[K]>) => unknown }

export type Remote<T> = {
  [K in keyof T]: T[K] extends (...input: infer A) => infer R ? (...input: A) => Promise<Awaited<R>> : never
}

const Envelope = z.discriminatedUnion('t', [
  z.object({
    t: z.literal('q'),
    i: z.string().max(64).optional(),
    m: z.string().max(64),
    a: z.array(z.unknown()).max(8)
  }),
  z.object({
    t: z.literal('s'),
    i: z.string().max(64),
    r: z.unknown().optional(),
    e: z.object({ code: z.string().optional(), message: z.string() }).optional()
  })
])

function checked(name: string, check: z.ZodTuple, handler: (...input: unknown[]) => unknown) {
  return (...input: unknown[]): unknown => {
    const result = check.safeParse(input)
    if (result.success) return handler(...result.data)
    const [issue] = result.error.issues
    throw new Refusal('bad-call', `The request "${name}" was refused: ${issue?.message} at ${issue?.path.join('.')}.`)
  }
}

export interface Connection<T> {
  remote: Remote<T>
  /** Fails every call that is still waiting, and any made later. */
  close(reason: Error): void
}

/** Serves `handlers` over the link, and calls the other end. Anything that fails its check is refused. */
export function connect<T extends object, C extends Checks>(
  link: Link,
  checks: C,
  handlers: Handlers<C>,
  timeout = -1
): Connection<T> {
  const local = Object.create(null) as Record<string, unknown>
  for (const [name, check] of Object.entries(checks))
    local[name] = checked(name, check, handlers[name] as () => unknown)
  const rpc = createBirpc<T, typeof local>(local, {
    timeout,
    // An Error loses its class and code on every kind of link, so it crosses as plain data.
    post: (message: { e?: unknown }) => {
      const { e: error } = message
      const plain = { message: messageOf(error), ...(error instanceof Refusal && { code: error.code }) }
      link.send(error ? { ...message, e: plain } : message)
    },
    on: (handle) =>
      link.onMessage((message) => {
        const { data } = Envelope.safeParse(message)
        if (data?.t !== 's' || !data.e) return data && void handle(data)
        handle({ ...data, e: data.e.code ? new Refusal(data.e.code, data.e.message) : new Error(data.e.message) })
      })
  })
  return { remote: rpc as unknown as Remote<T>, close: (reason) => rpc.$close(reason) }
}
