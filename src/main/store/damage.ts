import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const DAMAGE_FILE = 'damage.json'
const MOST_NOTES = 200

const Notes = z.object({
  open: z.array(z.string()),
  /** When the first of those was found. */
  since: z.number(),
  dismissed: z.array(z.string()),
  /** SQLite has met damage, so the next start checks the whole file. */
  suspect: z.boolean(),
  /** The kept copy that the data file is being rebuilt from, so that a crash meanwhile loses nothing. */
  salvaging: z.string().optional()
})
type Notes = z.infer<typeof Notes>

/** What has been found damaged, in sentences for the user. They are kept beside the data file until dismissed. */
export class Damage {
  onChange?: () => void
  private notes: Notes = { open: [], since: 0, dismissed: [], suspect: false }

  constructor(private readonly folder?: string) {
    try {
      if (folder !== undefined) this.notes = Notes.parse(JSON.parse(readFileSync(join(folder, DAMAGE_FILE), 'utf8')))
    } catch {
      // Most folders have no such file.
    }
  }

  private write(notes: Notes): void {
    if (this.folder === undefined) return
    const path = join(this.folder, DAMAGE_FILE)
    writeFileSync(`${path}.partial`, JSON.stringify(notes), { flush: true })
    renameSync(`${path}.partial`, path)
  }

  private change(change: Partial<Notes>): void {
    this.notes = { ...this.notes, ...change }
    try {
      this.write(this.notes)
    } catch {
      // On a full disk the notes last until the app closes.
    }
    this.onChange?.()
  }

  get open(): readonly string[] {
    return this.notes.open
  }

  get since(): number {
    return this.notes.since
  }

  has(what: string): boolean {
    return this.notes.open.includes(what) || this.notes.dismissed.includes(what)
  }

  /** Each thing is named once, however often it is met. */
  note(what: string): void {
    const { open } = this.notes
    if (this.has(what) || open.length >= MOST_NOTES) return
    this.change({ open: [...open, what], since: open.length ? this.since : Date.now() })
  }

  dismiss(): void {
    const { open, dismissed } = this.notes
    this.change({ open: [], dismissed: [...dismissed, ...open].slice(-MOST_NOTES) })
  }

  /** After a repair, whatever is still damaged is named afresh. */
  forget(): void {
    this.change({ open: [], dismissed: [] })
  }

  get fileIsSuspect(): boolean {
    return this.notes.suspect
  }

  suspectFile(suspect: boolean): void {
    if (suspect === this.notes.suspect) return
    this.change({ suspect })
    if (suspect) this.note('A part of the data file cannot be read. Start Croupier again, and it will save the rest.')
  }

  get salvaging(): string | undefined {
    return this.notes.salvaging
  }

  /** Throws if it cannot be written. */
  markSalvaging(kept: string | undefined): void {
    const notes = { ...this.notes, salvaging: kept, dismissed: [] }
    this.write(notes)
    this.notes = notes
  }
}
