import { attempt, Refusal, refuse } from '../../util/refusal'
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS } from './migrations'
import { Sqlite } from './sqlite'

/** A larger file would slow the start, so its bulky tables are checked only once something has gone wrong. */
const MOST_CHECKED_BYTES = 50_000_000
const SMALL_TABLES = ['games', 'settings', 'documents', 'sets', 'examples', 'sqlite_sequence']

const schemaOf = (sqlite: Sqlite): string[] =>
  sqlite.rows('SELECT type, name, tbl_name, sql FROM sqlite_schema').map((row) => row.join().replace(/\s+/g, ' '))

function expectedSchema(version: number): string[] {
  const model = new Sqlite()
  for (const migration of MIGRATIONS.slice(0, version).filter(Boolean)) model.exec(migration)
  const schema = schemaOf(model)
  model.close()
  return schema
}

function isSound(sqlite: Sqlite, version: number, thoroughly: boolean): boolean {
  // The schema is read as plain rows first, since SQLite's own complaint would quote the damaged bytes.
  sqlite.exec('PRAGMA writable_schema = ON')
  const schema = schemaOf(sqlite)
  sqlite.exec('PRAGMA writable_schema = RESET')
  if (version < 1) return version === 0 && schema.length === 0
  if (!expectedSchema(version).every((entry) => schema.includes(entry))) return false
  const passes = (scope: string): boolean =>
    sqlite.rows<[string]>(`SELECT integrity_check FROM pragma_integrity_check(${scope})`).join() === 'ok'
  return thoroughly || sqlite.bytes < MOST_CHECKED_BYTES
    ? passes('1')
    : SMALL_TABLES.every((name) => passes(`'${name}'`))
}

/** A mark with one byte wrong is ours, and damaged. */
const isNearlyOurs = (owner: number): boolean =>
  [0, 8, 16, 24].filter((shift) => ((owner ^ APPLICATION_ID) >>> shift) & 255).length <= 1

/** Gives the file's format version, or refuses a file that is foreign, newer or damaged. It writes nothing. */
export function inspect(sqlite: Sqlite, thoroughly: boolean): number {
  const leftAlone = (code: string, cause: string): never =>
    refuse(code, `The data file, ${sqlite.path}, ${cause}. It has been left as it is.`)
  try {
    const [version, owner] = [sqlite.number('PRAGMA user_version'), sqlite.number('PRAGMA application_id')]
    if (!isNearlyOurs(owner) && sqlite.number('SELECT count(*) FROM sqlite_schema'))
      leftAlone('foreign', 'belongs to another program')
    if (version > FORMAT_VERSION) leftAlone('newer', 'is from a newer version of Croupier. Update Croupier to open it')
    if ((owner === APPLICATION_ID || version === 0) && isSound(sqlite, version, thoroughly)) return version
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'damaged') throw error
  }
  return leftAlone('damaged', 'is damaged')
}

/** What is wrong with a data file that this process does not have open, if anything. */
export function conditionOf(path: string): Refusal | undefined {
  const outcome = attempt(() => {
    const sqlite = new Sqlite(path)
    try {
      inspect(sqlite, true)
    } finally {
      sqlite.close()
    }
  })
  return outcome instanceof Refusal ? outcome : undefined
}
