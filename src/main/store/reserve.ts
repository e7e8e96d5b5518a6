import { randomBytes } from 'node:crypto'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// Deleting needs room for SQLite's journal, so some is held back for the day that the disk is full.
const RESERVE_FILE = 'spare-room'
const RESERVE_BYTES = 4_000_000

export const releaseReserve = (folder: string): void => rmSync(join(folder, RESERVE_FILE), { force: true })

export function keepReserve(folder: string): void {
  const path = join(folder, RESERVE_FILE)
  try {
    // Random, since some disks take no room for zeros.
    if (!existsSync(path)) writeFileSync(path, randomBytes(RESERVE_BYTES))
  } catch {
    releaseReserve(folder)
  }
}
