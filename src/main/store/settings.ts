import { DEFAULT_SETTINGS, Settings } from '../../protocol/settings'
import type { Database } from './database'
import { parsedJson } from './sqlite'

export class SettingsStore {
  current: Settings = DEFAULT_SETTINGS

  constructor(private readonly database: Database) {
    this.reload()
  }

  /** One value that no longer fits goes back to its default, and takes no other with it. */
  reload(): void {
    const { database } = this
    const stored = new Map(database.rows<[string, string]>('SELECT name, value FROM settings'))
    const values = Object.entries(Settings.shape).flatMap(([name, schema]) => {
      if (!stored.has(name)) return []
      const { success, data } = schema.safeParse(parsedJson(stored.get(name)))
      if (!success) database.damage.note(`The setting "${name}" was damaged, and is back at its default.`)
      return success ? [[name, data]] : []
    })
    this.current = { ...DEFAULT_SETTINGS, ...(Object.fromEntries(values) as Partial<Settings>) }
  }

  change(changes: Partial<Settings>): void {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined)
    this.database.transaction(() => {
      for (const [name, value] of given)
        this.database.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value))
    })
    this.current = { ...this.current, ...Object.fromEntries(given) }
  }
}
