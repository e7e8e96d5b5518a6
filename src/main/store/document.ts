import type { Database } from './database'

/** One JSON value, kept under a name. A change is on the disk before `value` shows it. */
export class Document<T> {
  private held: T | undefined

  constructor(
    private readonly database: Database,
    private readonly name: string
  ) {
    this.held = database.json('SELECT value FROM documents WHERE name = ?', name)[0] as T | undefined
  }

  get value(): T | undefined {
    return this.held
  }

  set(value: T | undefined): void {
    if (value === undefined) this.database.run('DELETE FROM documents WHERE name = ?', this.name)
    else this.database.run('INSERT OR REPLACE INTO documents VALUES (?, ?)', this.name, JSON.stringify(value))
    this.held = value
  }
}
