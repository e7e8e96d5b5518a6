import { z } from 'zod'
import { Settings } from '../../protocol/settings'
import { refuse } from '../../util/refusal'
import { decodeText } from '../../util/text'
import type { Database } from './database'
import { addSets, PortableSets, setsIn } from './set-file'
import { SettingsStore } from './settings'
import { parsedJson } from './sqlite'

export const SETTINGS_FILE = 'settings.json'
const FORMAT = 'croupier-settings'
const VERSION = 1

/** A camera's id means nothing on another computer. */
const Portable = Settings.omit({ camera: true, cameraSetUp: true }).partial()
const SettingsFile = z.object({ version: z.literal(VERSION), settings: Portable, sets: PortableSets })

export function writeSettingsFile(database: Database): Uint8Array {
  const settings = Portable.parse(new SettingsStore(database).current)
  return Buffer.from(`${JSON.stringify({ format: FORMAT, version: VERSION, settings, sets: setsIn(database) })}\n`)
}

export function importSettingsFile(database: Database, store: SettingsStore, bytes: Uint8Array): void {
  const { settings, sets } =
    SettingsFile.safeParse(parsedJson(decodeText(bytes))).data ??
    refuse('altered', 'These settings are damaged, or are from a newer version of Croupier.')
  database.transaction(() => {
    const { ids } = addSets(database, sets)
    store.change({ ...settings, taughtSet: ids.get(settings.taughtSet ?? 0) })
  })
}
