import { z } from 'zod'
import type { Document } from '../store/document'
import { RateLimit } from '../web/rate-limit'
import type { RefusalReason } from './messages'
import { FORMAT } from './older-peers'
import { Identity, keyFingerprint, newCode, sharedKey, tidyCode } from './sealing'

const JoinedComputer = z.object({
  id: z.string(),
  name: z.string(),
  /** By the director, or by its own leaving. */
  revoked: z.boolean(),
  /** Absent for a computer on format 1. */
  format: z.int().optional()
})
type JoinedComputer = z.infer<typeof JoinedComputer>

export const JoinedRecord = z.object({ identity: Identity, code: z.string(), stations: z.array(JoinedComputer) })
type JoinedRecord = z.infer<typeof JoinedRecord>

const MOST_COMPUTERS = 300
const WRONG_CODES_A_MINUTE = 10
/** Working out a key is slow, so strangers share one allowance. It lets a full hall join at once. */
const STRANGERS_A_SECOND = 200
/** Six heartbeats, so that one lost message does not show a table as out of touch. */
const ONLINE_MS = 12_000

/** The computers that keep score at a director's tables: who may join, and the key that each one talks with. */
export class JoinedComputers {
  private readonly keys = new Map<string, Buffer>()
  private readonly heardAt = new Map<string, number>()
  private readonly wrongCodes = new RateLimit(WRONG_CODES_A_MINUTE, 60_000)
  private readonly strangers = new RateLimit(2 * STRANGERS_A_SECOND, 2000)

  constructor(private readonly document: Pick<Document<JoinedRecord>, 'value' | 'update'>) {}

  get directorId(): string {
    return this.document.value.identity.id
  }

  get joinCode(): string {
    return this.document.value.code + keyFingerprint(this.directorId)
  }

  /** Those that are in touch come first. */
  get activeIds(): string[] {
    return this.view()
      .sort((a, b) => Number(b.online) - Number(a.online))
      .map(({ id }) => id)
  }

  isActive(id: string | undefined): boolean {
    return this.find(id)?.revoked === false
  }

  isOnline(id: string): boolean {
    return performance.now() - (this.heardAt.get(id) ?? -Infinity) < ONLINE_MS
  }

  isOlder(id: string): boolean {
    const computer = this.find(id)
    return computer !== undefined && (computer.format ?? 1) < FORMAT
  }

  find(id: string | undefined): JoinedComputer | undefined {
    return this.document.value.stations.find((computer) => computer.id === id)
  }

  /** Undefined for an id that is no key, and for a stranger during a flood. */
  keyFor(id: string): Buffer | undefined {
    const { identity } = this.document.value
    if (!this.find(id)) return this.strangers.take() ? sharedKey(identity, id) : undefined
    const key = this.keys.get(id) ?? sharedKey(identity, id)
    if (key) this.keys.set(id, key)
    return key
  }

  /** Says why not, if the computer is turned away. */
  admit(id: string, name: string, typedCode: string, format: number | undefined): RefusalReason | undefined {
    const { code, stations } = this.document.value
    // Checked before the code, or a flood of guesses would still learn which one was right.
    if (this.wrongCodes.exhausted) return 'too-fast'
    if (![code, this.joinCode].includes(tidyCode(typedCode))) {
      this.wrongCodes.take()
      return 'code'
    }
    if (stations.length >= MOST_COMPUTERS) return 'full'
    this.document.update({ stations: [...stations, { id, name, revoked: false, format }] })
    return undefined
  }

  heardFrom(id: string): void {
    this.heardAt.set(id, performance.now())
  }

  noteFormat(id: string, format: number | undefined): void {
    if (this.find(id)?.format !== format) this.document.update({ stations: this.withChange(id, { format }) })
  }

  /** The code changes too, or the same computer could simply join again. */
  revoke(id: string): void {
    this.document.update({ stations: this.withChange(id, { revoked: true }), code: newCode(this.directorId) })
  }

  noteLeaving(id: string): void {
    this.document.update({ stations: this.withChange(id, { revoked: true }) })
  }

  private withChange(id: string, change: Partial<JoinedComputer>): JoinedComputer[] {
    return this.document.value.stations.map((one) => (one.id === id ? { ...one, ...change } : one))
  }

  view(): { id: string; name: string; online: boolean }[] {
    return this.document.value.stations
      .filter(({ revoked }) => !revoked)
      .map(({ id, name }) => ({ id, name, online: this.isOnline(id) }))
  }
}
