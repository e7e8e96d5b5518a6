import type { DirectorView } from '../../protocol/tournament'
import type { Document } from '../store/document'
import type { RefusalReason } from './messages'
import { RateLimit } from './rate-limit'
import { type Identity, newCode, sharedKey, tidyCode } from './sealing'

export interface JoinedComputer {
  id: string
  name: string
  revoked: boolean
  /** Absent for a computer on format 1. */
  format?: number
}

export interface JoinedRecord {
  identity: Identity
  code: string
  stations: JoinedComputer[]
}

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
    return this.document.value.code
  }

  get activeIds(): string[] {
    return this.view().map(({ id }) => id)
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
  admit(id: string, name: string, typedCode: string): RefusalReason | undefined {
    const { code, stations } = this.document.value
    // Checked before the code, or a flood of guesses would still learn which one was right.
    if (this.wrongCodes.exhausted) return 'too-fast'
    if (tidyCode(typedCode) !== code) {
      this.wrongCodes.take()
      return 'code'
    }
    if (stations.length >= MOST_COMPUTERS) return 'full'
    this.document.update({ stations: [...stations, { id, name, revoked: false }] })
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

  private withChange(id: string, change: Partial<JoinedComputer>): JoinedComputer[] {
    return this.document.value.stations.map((one) => (one.id === id ? { ...one, ...change } : one))
  }

  view(): DirectorView['stations'] {
    const isOnline = (id: string): boolean => performance.now() - (this.heardAt.get(id) ?? -Infinity) < ONLINE_MS
    return this.document.value.stations
      .filter(({ revoked }) => !revoked)
      .map(({ id, name }) => ({ id, name, online: isOnline(id) }))
  }
}
