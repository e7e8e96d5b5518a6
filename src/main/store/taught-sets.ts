import { Example, PATCH_SIDE } from '../../protocol/reading'
import type { TaughtSet } from '../../protocol/view'
import type { Database } from './database'

/** Of each face or card, guided and from corrections alike. The newest count. */
const USED_OF_EACH = { die: 4, card: 1 }
/** Older ones are kept a while, so that undoing a correction brings back the example that it displaced. */
const KEPT_OF_EACH = 12
/** One tap may be a slip, so it takes this many to outweigh a sure reading. */
const TAPS_TO_OVERRULE = 2

export interface NewExample extends Example {
  /** Names the piece in its photo, so that correcting it twice leaves one example in use. */
  piece: string
  /** The correction or the step of a lesson that taught it. */
  step: string
  /** It contradicts a sure reading. */
  tentative?: boolean
}

interface Row {
  id: number
  piece: string
  family: Example['family']
  label: string
  guided: number
  tentative: number
}

export class TaughtSetStore {
  /** Every view lists the sets, and they seldom change. */
  private listed?: { changes: number; sets: TaughtSet[] }

  constructor(private readonly database: Database) {}

  private inUse(set: number | null): Row[] {
    const newestFirst = this.database
      .rows<[number, string, Row['family'], string, number, number]>(
        'SELECT id, source, family, label, guided, tentative FROM examples WHERE taught_set = ? AND NOT undone ORDER BY id DESC',
        set
      )
      .map(([id, source, family, label, guided, tentative]): Row => {
        return { id, piece: String(source).replace(/#.*/, ''), family, label, guided, tentative }
      })
    const latest = newestFirst.filter((row) => newestFirst.find(({ piece }) => piece === row.piece) === row)
    return latest.filter((row) => {
      const alike = latest.filter((one) => one.family === row.family && one.label === row.label)
      const newer = alike.filter(({ guided, id }) => guided === row.guided && id > row.id)
      const backed = !row.tentative || alike.length >= TAPS_TO_OVERRULE
      return backed && newer.length < USED_OF_EACH[row.family === 'cards' ? 'card' : 'die']
    })
  }

  list(): TaughtSet[] {
    const changes = this.database.number('SELECT count(*) + sum(id * (1 + undone)) FROM examples')
    const named = this.database.rows<[number, string]>('SELECT id, name FROM sets ORDER BY id')
    const known = this.listed?.changes === changes ? this.listed.sets : []
    const sets = named.map(([id, name]) => ({
      id,
      name,
      examples: known.find((set) => set.id === id)?.examples ?? this.inUse(id).length
    }))
    this.listed = { changes, sets }
    return sets
  }

  create(name: string): number {
    return this.database.run('INSERT INTO sets VALUES (NULL, ?)', name)
  }

  add(set: number, examples: NewExample[]): void {
    const { database } = this
    this.listed = undefined
    database.transaction(() => {
      for (const { family, label, guided, piece, step, tentative = false, patch } of examples) {
        const kind = [set, family, label, Number(guided)]
        database.run(
          'INSERT OR REPLACE INTO examples (taught_set, family, label, guided, source, step, tentative, patch) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
          ...kind,
          `${piece}#${step}`,
          step,
          Number(tentative),
          patch
        )
        database.run(
          `DELETE FROM examples WHERE id IN (SELECT id FROM examples
           WHERE taught_set = ? AND family = ? AND label = ? AND guided = ? ORDER BY undone, id DESC LIMIT -1 OFFSET ?)`,
          ...kind,
          KEPT_OF_EACH
        )
      }
    })
  }

  /** Sets aside what these steps taught if they no longer stand, and brings it back if they do. Says whether any changed. */
  follow(prefix: string, stands: (step: string) => boolean): boolean {
    const stale = this.database
      .rows<[number, string, number]>('SELECT id, step, undone FROM examples WHERE instr(step, ?) = 1', prefix)
      .filter(([, step, undone]) => stands(step) === Boolean(undone))
    for (const [id] of stale) this.database.run('UPDATE examples SET undone = NOT undone WHERE id = ?', id)
    return stale.length > 0
  }

  /** Whether the set holds anything that has not been undone, even if it is not yet in use. */
  holdsAny(set: number): boolean {
    return this.database.number('SELECT count(*) FROM examples WHERE taught_set = ? AND NOT undone', set) > 0
  }

  examples(set: number | null): Example[] {
    return this.inUse(set)
      .reverse()
      .flatMap(({ id, family, label, guided }) =>
        this.database
          .rows<[Uint8Array]>('SELECT patch FROM examples WHERE id = ?', id)
          .map(([patch]) => ({ family, label, guided: Boolean(guided), patch }))
      )
      .filter((example) => Example.safeParse(example).success && example.patch.length === PATCH_SIDE ** 2 * 4)
  }

  forget(set: number): void {
    this.database.run('DELETE FROM sets WHERE id = ?', set)
  }
}
