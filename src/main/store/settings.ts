import { DEFAULT_SETTINGS, Settings } from '../../protocol/settings'
import type { Database } from './database'

export class SettingsStore {
  current: Settings

  constructor(private readonly database: Database) {
    const stored = new Map(database.json('SELECT json_array(name, json(value)) FROM settings') as [string, unknown][])
    // One value that no longer fits goes back to its default, and takes no other with it.
    const values = Object.entries(Settings.shape).flatMap(([name, schema]) => {
      const { success, data } = schema.safeParse(stored.get(name))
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
