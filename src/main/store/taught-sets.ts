import type { Example } from '../../protocol/reading'
import type { TaughtSet } from '../../protocol/view'
import type { Database } from './database'

/** Of each face or card, guided and from corrections alike. The oldest make room. */
const KEPT_OF_EACH = { die: 4, card: 1 }

export class TaughtSetStore {
  constructor(private readonly database: Database) {}

  list(): TaughtSet[] {
    const sql = 'SELECT id, name, (SELECT count(*) FROM examples WHERE taught_set = sets.id) FROM sets ORDER BY id'
    return this.database.rows<[number, string, number]>(sql).map(([id, name, examples]) => ({ id, name, examples }))
  }

  create(name: string): number {
    return this.database.run('INSERT INTO sets VALUES (NULL, ?)', name)
  }

  /** `source` names the piece in its photo, so that correcting it twice leaves one example. */
  add(set: number, examples: (Example & { source: string })[]): void {
    const { database } = this
    database.transaction(() => {
      for (const { family, label, guided, source, patch } of examples) {
        const kind = [set, family, label, Number(guided)]
        database.run(
          'INSERT OR REPLACE INTO examples (taught_set, family, label, guided, source, patch) VALUES (?, ?, ?, ?, ?, ?)',
          ...kind,
          source,
          patch
        )
        database.run(
          `DELETE FROM examples WHERE id IN (SELECT id FROM examples
           WHERE taught_set = ? AND family = ? AND label = ? AND guided = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
          ...kind,
          KEPT_OF_EACH[family === 'cards' ? 'card' : 'die']
        )
      }
    })
  }

  examples(set: number | null): Example[] {
    return this.database
      .rows<[Example['family'], string, number, Uint8Array]>(
        'SELECT family, label, guided, patch FROM examples WHERE taught_set = ?',
        set
      )
      .map(([family, label, guided, patch]) => ({ family, label, guided: Boolean(guided), patch }))
  }

  forget(set: number): void {
    this.database.run('DELETE FROM sets WHERE id = ?', set)
  }
}
