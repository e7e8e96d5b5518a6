import { homedir, hostname } from 'node:os'
import type { Move, Setup } from '../../core/game'
import { nameKey } from '../../core/names'

/** Gives each player a number in place of a name, and the same one each time. */
export class Aliases {
  private readonly given = new Map<string, string>()

  of(name: string): string {
    const alias = this.given.get(nameKey(name)) ?? `Player ${this.given.size + 1}`
    this.given.set(nameKey(name), alias)
    return alias
  }

  /** Every game's set-up and moves name players in these two fields alone. */
  inGame<T extends Setup | Move[]>(value: T): T {
    return JSON.parse(JSON.stringify(value), (field, part: unknown) => {
      if (field === 'player') return this.of(part as string)
      return field === 'players' ? (part as string[]).map((name) => this.of(name)) : part
    }) as T
  }
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** For lines of the log: takes out these names, this computer's name, its folders and any network address. */
export function scrubber(names: readonly string[], dataFolder: string): (line: string) => string {
  const words = [...new Set([...names, hostname()])].filter(Boolean).sort((a, b) => b.length - a.length)
  const named = new RegExp(`(?<![A-Za-z])(${words.map(escaped).join('|') || '$^'})(?![A-Za-z])`, 'gi')
  const folders = [dataFolder, homedir()].filter((folder) => folder.length > 1)
  return (line) =>
    folders
      .reduce((text, folder) => text.replaceAll(folder, '~').replaceAll(folder.replaceAll('\\', '/'), '~'), line)
      .replace(/\b\d{1,3}(\.\d{1,3}){3}\b/g, '[address]')
      .replace(named, '[name]')
}
