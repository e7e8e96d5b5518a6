import type Libsql from 'libsql'
import { Refusal, refuse } from '../../util/refusal'
import { requireLibrary } from '../installation'

export type Value = string | number | Uint8Array | null
type Statement = Libsql.Statement<[Value[]]>

const CAUSES: [RegExp, code: string, cause: string][] = [
  [
    /SQLITE_(BUSY|LOCKED)/,
    'in-use',
    'Another copy of Croupier is using it. Close that copy, then start this one again.'
  ],
  [/SQLITE_FULL|ENOSPC|EDQUOT/, 'full', 'The disk is full. Free some space, or delete old photos in History.'],
  [/SQLITE_(NOTADB|CORRUPT)|SyntaxError/, 'damaged', 'A part of it is damaged. Start Croupier again to save the rest.'],
  [
    /SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ConnectionFailed/,
    'read-only',
    'Its folder is read-only or cannot be opened. Check the permissions.'
  ],
  [/SQLITE_IOERR|EIO/, 'disk', 'The disk refused to read or write it, and may be full.']
]

/** Turns the library's and the system's errors about the data file into refusals. */
export function explained<T>(path: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    const [, code, cause] =
      CAUSES.find(([pattern]) => pattern.test(`${(error as { code?: string }).code} ${String(error)}`)) ?? []
    if (error instanceof Refusal || !code) throw error
    return refuse(code, `Croupier cannot use its data file, ${path}. ${cause}`)
  }
}

export const isOutOfRoom = (error: unknown): boolean =>
  error instanceof Refusal && (error.code === 'full' || error.code === 'disk')

/** The library aborts the whole process on text that is not UTF-8. So each column comes back as "is it text?" and bytes. */
function withTextAsBytes(select: string, columns: number): string {
  const names = Array.from({ length: columns }, (_, index) => `c${index}`)
  const pairs = names.map(
    (name) => `typeof(${name}) = 'text', iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name})`
  )
  return `WITH selected(${names.join()}) AS (${select}) SELECT ${pairs.join()} FROM selected`
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })

function withTextDecoded(pairs: Value[]): Value[] {
  const row: Value[] = []
  for (let at = 0; at < pairs.length; at += 2)
    row.push(pairs[at] ? utf8.decode(pairs[at + 1] as Uint8Array) : (pairs[at + 1] ?? null))
  return row
}

const isSelect = (sql: string): boolean => /^\s*(SELECT|WITH)\b/i.test(sql)

/** One connection, whose errors are explained and whose queries survive damaged text. */
export class Sqlite {
  protected onCorruption?: () => void
  private readonly library: Libsql.Database
  private readonly statements = new Map<string, Statement>()

  constructor(readonly path = ':memory:') {
    const Library = requireLibrary('libsql') as typeof Libsql
    this.library = explained(path, () => new Library(path, { timeout: 0 }))
  }

  private guarded<T>(action: () => T): T {
    try {
      return explained(this.path, action)
    } catch (error) {
      if (error instanceof Refusal && error.code === 'damaged') this.onCorruption?.()
      throw error
    }
  }

  private prepared(sql: string): Statement {
    const plain = this.library.prepare<[Value[]]>(sql)
    return isSelect(sql) ? this.library.prepare<[Value[]]>(withTextAsBytes(sql, plain.columns().length)) : plain
  }

  private using<T>(sql: string, values: Value[], use: (statement: Statement, bound: Value[]) => T): T {
    return this.guarded(() => {
      // A statement that failed is not reset by the library, so it is prepared afresh next time.
      const statement = this.statements.get(sql) ?? this.prepared(sql)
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
    this.guarded(() => this.library.exec(sql))
  }

  /** Returns the id of the last row inserted. */
  run(sql: string, ...values: Value[]): number {
    return this.using(sql, values, (statement, bound) => Number(statement.run(bound).lastInsertRowid))
  }

  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    const rows = this.using(sql, values, (statement, bound) => statement.raw().all(bound) as Value[][])
    return (isSelect(sql) ? rows.map(withTextDecoded) : rows) as Row[]
  }

  number(sql: string, ...values: Value[]): number {
    return this.rows<[number | null]>(sql, ...values)[0]?.[0] ?? 0
  }

  /** The first column of each row, parsed. A row that is not JSON gives undefined. */
  json(sql: string, ...values: Value[]): unknown[] {
    return this.rows<[string]>(sql, ...values).map(([text]) => parsedJson(text))
  }

  /** One inside another is undone alone if it fails, and reaches the disk with the outer one. */
  transaction<T>(work: () => T): T {
    const [begin, commit, undo] = this.library.inTransaction
      ? ['SAVEPOINT part', 'RELEASE part', 'ROLLBACK TO part; RELEASE part']
      : ['BEGIN IMMEDIATE', 'COMMIT', 'ROLLBACK']
    this.exec(begin)
    try {
      const result = work()
      this.exec(commit)
      return result
    } catch (error) {
      if (this.library.inTransaction) this.exec(undo)
      throw error
    }
  }

  /** Ends any transaction that a failure has left open. */
  abandon(): void {
    if (this.library.inTransaction) this.exec('ROLLBACK')
  }

  get bytes(): number {
    return this.number('PRAGMA page_count') * this.number('PRAGMA page_size')
  }

  close(): void {
    try {
      // The library closes the file only when its statements are collected, so let go of the lock now.
      this.library.exec('PRAGMA locking_mode = NORMAL; PRAGMA user_version')
    } catch {
      // A file that cannot be read holds no lock.
    }
    this.library.close()
  }
}

export function parsedJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}
