import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type Libsql from 'libsql'
import { messageOf, Refusal, refuse } from '../../util/refusal'
import { requireLibrary } from '../installation'

export const DATABASE_FILE = 'croupier.db'
const APPLICATION_ID = 0x43525052

/** Each takes the file from the version before to its own. Add to the end; never edit one that has been released. */
const MIGRATIONS = [
  `CREATE TABLE games (
     key INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER NOT NULL, updated INTEGER NOT NULL,
     over INTEGER NOT NULL, header TEXT NOT NULL, digest TEXT NOT NULL, hash TEXT NOT NULL);
   CREATE TABLE events (
     game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL, event TEXT NOT NULL,
     PRIMARY KEY (game, seq));
   CREATE TABLE photos (
     game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, hash TEXT NOT NULL, jpeg BLOB NOT NULL,
     PRIMARY KEY (game, hash));
   CREATE TABLE footage (
     id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL,
     size INTEGER NOT NULL, frames BLOB NOT NULL, UNIQUE (game, seq));
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE documents (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE sets (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
   CREATE TABLE examples (
     id INTEGER PRIMARY KEY, taught_set INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE, family TEXT NOT NULL,
     label TEXT NOT NULL, guided INTEGER NOT NULL, source TEXT NOT NULL, patch BLOB NOT NULL,
     UNIQUE (taught_set, source));`,
  // The tables stay. Rows may now hold codes in place of English, which version 1 would call damaged, so the number keeps
  // it out. Old rows are not rewritten, since their hashes are their games' fingerprints.
  '',
  `ALTER TABLE games ADD COLUMN id TEXT;
   ALTER TABLE games ADD COLUMN digest_check TEXT;
   ALTER TABLE games ADD COLUMN tournament TEXT;
   ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
   UPDATE games SET id = json_extract(header, '$.id') WHERE json_valid(header);
   CREATE INDEX games_by_id ON games (id);
   ALTER TABLE examples ADD COLUMN step TEXT;
   ALTER TABLE examples ADD COLUMN tentative INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE examples ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE tournament_entries (
     tournament TEXT NOT NULL, seq INTEGER NOT NULL, entry TEXT NOT NULL, hash TEXT NOT NULL,
     PRIMARY KEY (tournament, seq));`
]
export const FORMAT_VERSION = MIGRATIONS.length

type Value = string | number | Uint8Array | null

const CAUSES: [RegExp, code: string, cause: string][] = [
  [
    /SQLITE_(BUSY|LOCKED)/,
    'in-use',
    'Another copy of Croupier is using it. Close that copy, then start this one again.'
  ],
  [/SQLITE_FULL|ENOSPC|EDQUOT/, 'full', 'The disk is full. Free some space, or delete old photos in History.'],
  [
    /SQLITE_(NOTADB|CORRUPT)|SyntaxError/,
    'damaged',
    'It is damaged, and has been left as it is. Restore it from a backup, or move it away to start afresh.'
  ],
  [
    /SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ConnectionFailed/,
    'read-only',
    'Its folder is read-only or cannot be opened. Check the permissions.'
  ],
  [/SQLITE_IOERR/, 'disk', 'The disk refused to read or write it, and may be full.']
]

function explained<T>(path: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    const [, code, cause] =
      CAUSES.find(([pattern]) => pattern.test(`${(error as { code?: string }).code} ${String(error)}`)) ?? []
    if (error instanceof Refusal || !code) throw error
    return refuse(code, `Croupier cannot use its data file, ${path}. ${cause}`)
  }
}

/** The user's data file. It stays locked while open, and a transaction that returns has reached the disk. */
export class Database {
  private readonly sqlite: Libsql.Database
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>()
  private readonly path: string

  /** With no folder, nothing is kept. */
  constructor(folder?: string) {
    this.path = folder === undefined ? ':memory:' : join(folder, DATABASE_FILE)
    this.sqlite = explained(this.path, () => {
      if (folder !== undefined) mkdirSync(folder, { recursive: true })
      return new (requireLibrary('libsql') as typeof Libsql)(this.path, { timeout: 0 })
    })
    try {
      this.exec(
        'PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON'
      )
      this.migrate()
    } catch (error) {
      this.close()
      throw error
    }
  }

  private migrate(): void {
    const [version, owner] = [this.number('PRAGMA user_version'), this.number('PRAGMA application_id')]
    const leftAlone = (code: string, cause: string): never =>
      refuse(code, `The data file, ${this.path}, ${cause}. It has been left as it is.`)
    if (owner !== APPLICATION_ID && this.number('SELECT count(*) FROM sqlite_schema'))
      leftAlone('foreign', 'belongs to another program')
    if (version > FORMAT_VERSION) leftAlone('newer', 'is from a newer version of Croupier. Update Croupier to open it')
    if (version === 0) this.exec('PRAGMA auto_vacuum = FULL')
    // Photos are too large to check at every start; the tables that a game is rebuilt from are not.
    else if (this.rows<[string]>('PRAGMA quick_check(games)')[0]?.[0] !== 'ok')
      leftAlone('damaged', 'is damaged. Restore it from a backup, or move it away to start afresh')
    // Writing, even with nothing to migrate, takes the lock and finds a read-only file now instead of in mid-game.
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version).filter(Boolean)) this.exec(migration)
      this.exec(`PRAGMA user_version = ${FORMAT_VERSION}; PRAGMA application_id = ${APPLICATION_ID}`)
    })
  }

  private using<T>(
    sql: string,
    values: Value[],
    use: (statement: Libsql.Statement<[Value[]]>, bound: Value[]) => T
  ): T {
    return explained(this.path, () => {
      // A statement that failed is not reset by the library, so it is prepared afresh next time.
      const statement = this.statements.get(sql) ?? this.sqlite.prepare<[Value[]]>(sql)
      this.statements.delete(sql)
      const result = use(
        statement,
        values.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value))
      )
      this.statements.set(sql, statement)
      return result
    })
  }

  exec(sql: string): void {
    explained(this.path, () => this.sqlite.exec(sql))
  }

  /** Returns the id of the last row inserted. */
  run(sql: string, ...values: Value[]): number {
    return this.using(sql, values, (statement, bound) => Number(statement.run(bound).lastInsertRowid))
  }

  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.using(sql, values, (statement, bound) => statement.raw().all(bound) as Row[])
  }

  number(sql: string, ...values: Value[]): number {
    return this.rows<[number | null]>(sql, ...values)[0]?.[0] ?? 0
  }

  /** The first column of each row, parsed. */
  json(sql: string, ...values: Value[]): unknown[] {
    return explained(this.path, () => this.rows<[string]>(sql, ...values).map(([text]) => JSON.parse(text) as unknown))
  }

  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      if (this.sqlite.inTransaction) this.exec('ROLLBACK')
      throw error
    }
  }

  get bytes(): number {
    return this.number('PRAGMA page_count') * this.number('PRAGMA page_size')
  }

  close(): void {
    try {
      // The library closes the file only when its statements are collected, so let go of the lock now.
      this.sqlite.exec('PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema')
    } catch (error) {
      if (!/locked|not a database|malformed|unable to open|I\/O/.test(messageOf(error))) throw error
    } finally {
      this.sqlite.close()
    }
  }
}
