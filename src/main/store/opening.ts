import { closeSync, copyFileSync, existsSync, fsyncSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { attempt, Refusal } from '../../util/refusal'
import { counted } from '../../util/words'
import { Backups, stampOf } from './backups'
import { Damage } from './damage'
import { Database, DATABASE_FILE } from './database'
import { eachRawRow } from './raw-rows'
import { keepReserve } from './reserve'
import { copyRows, highestKeyIn, nameLostGames, readIntoMemory, reserveKeys } from './salvage'
import { explained } from './sqlite'

export interface OpenedData {
  database: Database
  /** Why nothing is being saved, if that is so. */
  problem?: string
}

/** The file may belong to a running program, or hold what this version would misread. */
const NOT_TO_BE_READ = ['in-use', 'newer', 'foreign']

function reserveKeysOfBackups(database: Database, backups: Backups): void {
  const [newest] = backups.list()
  if (!newest) return
  eachRawRow(join(backups.folder, newest.name), (row) => {
    const highest = highestKeyIn(row)
    if (highest) reserveKeys(database, ...highest)
  })
}

/** Copied, since Windows will not rename a file that the library has yet to let go of. */
function keepCopy(folder: string): string {
  const name = `damaged-${stampOf(Date.now())}.db`
  try {
    copyFileSync(join(folder, DATABASE_FILE), join(folder, name))
    const copy = openSync(join(folder, name), 'r+')
    fsyncSync(copy)
    closeSync(copy)
    return name
  } catch (error) {
    rmSync(join(folder, name), { force: true })
    throw error
  }
}

function salvaged(folder: string, damage: Damage): Database {
  const [path, kept] = [join(folder, DATABASE_FILE), basename(damage.salvaging ?? keepCopy(folder))]
  damage.markSalvaging(kept)
  rmSync(`${path}-journal`, { force: true })
  writeFileSync(path, '')
  const database = new Database(folder, damage)
  try {
    damage.note(`The data file was damaged. It has been kept as ${kept}, and all that could be read has been saved.`)
    copyRows(join(folder, kept), database)
    reserveKeysOfBackups(database, new Backups(folder))
    nameLostGames(database)
    const [games, sets, settings] = ['games', 'sets', 'settings'].map((table) =>
      database.number(`SELECT count(*) FROM ${table}`)
    )
    const found = `${counted(games ?? 0, 'game')}, ${counted(sets ?? 0, 'taught set')} and ${settings ? 'the' : 'no'} settings`
    damage.note(`Found in it: ${found}.`)
    damage.markSalvaging(undefined)
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

function openOnDisk(folder: string, damage: Damage): Database {
  const path = join(folder, DATABASE_FILE)
  if (damage.salvaging && existsSync(join(folder, basename(damage.salvaging)))) return salvaged(folder, damage)
  const [size, backups] = [existsSync(path) ? statSync(path).size : undefined, new Backups(folder)]
  // SQLite takes a file of one byte for an empty one, and would write over it.
  const opened = size === 1 ? new Refusal('damaged', '') : attempt(() => new Database(folder, damage))
  if (opened instanceof Refusal) {
    if (opened.code === 'damaged') return salvaged(folder, damage)
    throw opened
  }
  if (size === 0 || (size === undefined && backups.list().length)) {
    damage.forget()
    damage.note(`The data file was ${size === 0 ? 'empty' : 'missing'}, so Croupier has started with no games.`)
    reserveKeysOfBackups(opened, backups)
  }
  return opened
}

/** Always gives a database. Damage is salvaged, and a file that cannot be written is read into memory. */
export function openData(folder: string): OpenedData {
  const [path, damage] = [join(folder, DATABASE_FILE), new Damage(folder)]
  const opened = attempt(() => explained(path, () => openOnDisk(folder, damage)))
  if (!(opened instanceof Refusal)) {
    keepReserve(folder)
    return { database: opened }
  }
  const problem = `${opened.message} Until then you can play, but nothing is saved.`
  const source = join(folder, basename(damage.salvaging ?? DATABASE_FILE))
  const isReadable = !NOT_TO_BE_READ.includes(opened.code) && existsSync(source) && statSync(source).isFile()
  const copy = isReadable ? attempt(() => explained(source, () => readIntoMemory(source))) : opened
  return { database: copy instanceof Refusal ? new Database() : copy, problem }
}
