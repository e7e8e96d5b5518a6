import { z } from 'zod'
import { Example } from '../../protocol/reading'
import { Label } from '../../protocol/tournament'
import type { Database } from './database'

const bytesOf = (base64: string): Uint8Array => new Uint8Array(Buffer.from(base64, 'base64'))

const PortableExample = Example.omit({ patch: true }).extend({
  source: z.string().max(400),
  tentative: z.boolean(),
  patch: z.string().refine((text) => Example.shape.patch.safeParse(bytesOf(text)).success)
})

/** Taught sets as JSON, for another computer or from a backup. */
export const PortableSets = z
  .array(z.object({ id: z.int().min(1), name: Label, examples: z.array(PortableExample).max(5000) }))
  .max(1000)
export type PortableSets = z.infer<typeof PortableSets>

export function setsIn(database: Database): PortableSets {
  return database.rows<[number, string]>('SELECT id, name FROM sets').map(([id, name]) => ({
    id,
    name: Label.safeParse(name).data ?? `Recovered set ${id}`,
    examples: database
      .rows<[string, string, number, string, number, Uint8Array]>(
        'SELECT family, label, guided, source, tentative, CAST(patch AS BLOB) FROM examples WHERE taught_set = ? AND NOT undone ORDER BY id',
        id
      )
      .flatMap(([family, label, guided, source, tentative, bytes]) => {
        const patch = Buffer.from(bytes).toString('base64')
        const flags = { guided: Boolean(guided), tentative: Boolean(tentative) }
        return PortableExample.safeParse({ family, label, source, patch, ...flags }).data ?? []
      })
  }))
}

/** A set of the same name is taken to be the same set, and gains only the examples that it lacks. */
export function addSets(database: Database, sets: PortableSets): { added: number; ids: Map<number, number> } {
  const ids = new Map<number, number>()
  let added = 0
  database.transaction(() => {
    for (const { id, name, examples } of sets) {
      const held = database.number(
        "SELECT id FROM sets WHERE name = ?1 OR (id = ?2 AND name = 'Recovered set ' || id) ORDER BY id <> ?2",
        name,
        id
      )
      const isFree = id < 2 ** 31 && !database.number('SELECT count(*) FROM sets WHERE id = ?', id)
      const own = held || database.run('INSERT INTO sets VALUES (?, ?)', isFree ? id : null, name)
      database.run('UPDATE sets SET name = ? WHERE id = ?', name, own)
      for (const { family, label, guided, source, tentative, patch } of examples)
        database.run(
          'INSERT OR IGNORE INTO examples (taught_set, family, label, guided, source, tentative, patch) VALUES (?, ?, ?, ?, ?, ?, ?)',
          ...[own, family, label, Number(guided), source, Number(tentative), bytesOf(patch)]
        )
      ids.set(id, own)
      added += Number(!held)
    }
  })
  return { added, ids }
}
