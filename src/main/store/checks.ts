import type { z } from 'zod'
import { refuse } from '../../util/refusal'

// Each of these hands back the value that it was given, and never the schema's output: hashes cover what was stored, so
// a default that a schema fills in, or a field that it drops, must not reach them.

const DEEPEST = 32

/** Nothing that Croupier writes nests so deep, and what does would overflow the stack when hashed. */
export function isShallow(value: unknown, room = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return true
  return room > 0 && Object.values(value).every((part) => isShallow(part, room - 1))
}

export function ifFits<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
  return schema.safeParse(value).success ? (value as T) : undefined
}

function nothingDropped(given: unknown, parsed: unknown): boolean {
  if (typeof given !== 'object' || given === null) return given === parsed
  if (typeof parsed !== 'object' || parsed === null) return false
  return Object.entries(given).every(
    ([key, part]) => Object.hasOwn(parsed, key) && nothingDropped(part, (parsed as Record<string, unknown>)[key])
  )
}

/** For what comes from elsewhere: a field that this version does not know might change the game. */
export function ifFitsExactly<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
  if (!isShallow(value)) return undefined
  const { success, data } = schema.safeParse(value)
  return success && nothingDropped(value, data) ? (value as T) : undefined
}

/** The value as it will be read back. It is refused if reading would refuse it. */
export function checkedForWriting<T>(schema: z.ZodType<T>, value: T): T {
  return (
    ifFitsExactly(schema, JSON.parse(JSON.stringify(value))) ??
    refuse('unstorable', 'That could not be read back if it were stored, so nothing has been changed.')
  )
}

/** Names the field, for a file that a person may have edited. */
export function firstFaultIn({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.') || 'the whole'} is wrong (${issue?.message})`
}
