import type { Database } from './database'

/** One JSON value, kept under a name. A change is on the disk before `value` shows it. */
export class Document<T extends object> {
  private constructor(
    private readonly database: Database,
    private readonly name: string,
    private held: T
  ) {}

  static find<T extends object>(database: Database, name: string): Document<T> | undefined {
    const rows = database.json('SELECT value FROM documents WHERE name = ?', name)
    const [stored] = rows
    if (typeof stored === 'object' && stored !== null) return new Document(database, name, stored as T)
    if (rows.length) database.damage.note(`The stored record "${name}" is damaged, and has been done without.`)
    return undefined
  }

  /** Replaces any that has this name. */
  static create<T extends object>(database: Database, name: string, value: T): Document<T> {
    const document = new Document(database, name, value)
    document.update(value)
    return document
  }

  static delete(database: Database, name: string): void {
    database.run('DELETE FROM documents WHERE name = ?', name)
  }

  get value(): T {
    return this.held
  }

  update(change: Partial<T>): void {
    const value = { ...this.held, ...change }
    this.database.run('INSERT OR REPLACE INTO documents VALUES (?, ?)', this.name, JSON.stringify(value))
    this.held = value
  }
}
