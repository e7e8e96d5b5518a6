import { z } from 'zod'
import { range } from '../../util/lists'
import { refuse } from '../../util/refusal'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import { DOCUMENTS } from '../store/tournament-log'
import { newToken } from '../web/tokens'
import { readDocument, type Surroundings } from './surroundings'

const MOST_CARDS = 300

const CardsRecord = z.object({ tokens: z.array(z.string()), port: z.int().optional(), address: z.string().optional() })
type CardsRecord = z.infer<typeof CardsRecord>

/** All that is printed on the tables' cards. It is kept from one event to the next, so that they go on working. */
export class Cards {
  private readonly document: Document<CardsRecord>

  constructor(database: Database, surroundings: Surroundings) {
    this.document =
      readDocument(database, DOCUMENTS.cards, CardsRecord, surroundings, "The list of the tables' cards") ??
      Document.create<CardsRecord>(database, DOCUMENTS.cards, { tokens: [] })
  }

  /** By table. */
  get tokens(): string[] {
    return this.document.value.tokens
  }

  get port(): number | undefined {
    return this.document.value.port
  }

  get address(): string | undefined {
    return this.document.value.address
  }

  change(change: Pick<CardsRecord, 'port' | 'address'>): void {
    this.document.update(change)
  }

  /** Those that exist stay as they are. */
  makeUpTo(count: number): void {
    if (count > MOST_CARDS) refuse('too-large', `There are cards for ${MOST_CARDS} tables at most.`)
    const more = range(Math.max(0, count - this.tokens.length)).map(newToken)
    this.document.update({ tokens: [...this.tokens, ...more] })
  }

  replace(index: number): void {
    if (!this.tokens[index]) refuse('no-table', 'That table has no card.')
    this.document.update({ tokens: this.tokens.map((token, at) => (at === index ? newToken() : token)) })
  }
}
