import { z } from 'zod'
import { Settings } from '../../protocol/settings'
import { refuse } from '../../util/refusal'
import { decodeText } from '../../util/text'
import { firstFaultIn } from './checks'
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

function readSettingsFile(bytes: Uint8Array): z.infer<typeof SettingsFile> {
  const json =
    parsedJson(decodeText(bytes)) ?? refuse('altered', 'These settings are cut short, or are not valid JSON.')
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(json).success)
    refuse('newer', 'These settings are from a newer version of Croupier. Update Croupier to import them.')
  const { data, error } = SettingsFile.safeParse(json)
  return data ?? refuse('altered', `These settings are damaged: ${firstFaultIn(error)}.`)
}

export function importSettingsFile(database: Database, store: SettingsStore, bytes: Uint8Array): void {
  const { settings, sets } = readSettingsFile(bytes)
  database.transaction(() => {
    const { ids } = addSets(database, sets)
    store.change({ ...settings, taughtSet: ids.get(settings.taughtSet ?? 0) })
  })
}
