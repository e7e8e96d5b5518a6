import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { parseRecord, type TypedGame } from '../../src/core/record/record'
import { isZip, readReport, type Report } from '../../src/main/support/report'

const Landing = z.object({ time: z.number(), at: z.tuple([z.number(), z.number()]), how: z.enum(['thrown', 'placed']) })

const FilmLabels = z.object({
  file: z.string(),
  game: z.string(),
  rules: z.string().optional(),
  habits: z.record(z.string(), z.unknown()).default({}),
  faults: z.array(z.string()).default([]),
  scores: z.record(z.string(), z.number()),
  /** A dice game has steps, and Diddly-Squat the lines of a typed record. */
  steps: z.array(z.tuple([z.string(), z.array(z.string()).nullable()])).default([]),
  record: z.array(z.string()).optional(),
  /** When each roll came to rest, in seconds. */
  times: z.array(z.number()).default([]),
  /** Each time that a die came to rest, and where, in fractions of the picture. */
  landings: z.array(Landing).default([])
})

export interface Film extends z.infer<typeof FilmLabels> {
  folder: string
  truth: TypedGame
  /** A problem report begins in mid-game, with the user's own zones. */
  report?: Pick<Report, 'before' | 'zones'>
}

function recordOf({ record, game, rules, scores, steps }: z.infer<typeof FilmLabels>): string {
  const header = [`game ${game}`, `players ${Object.keys(scores).join(', ')}`, ...(rules ? [`rules ${rules}`] : [])]
  return (record ?? [...header, ...steps.map(([word, dice]) => [word, ...(dice ?? [])].join(' '))]).join('\n')
}

/** Its label is the game as its players left it, with whatever they put right. */
function filmOfReport(path: string): Film {
  const { before, after, zones, pieces } = readReport(path)
  if (!after) throw new Error(`${path} is of no game, so it has no label.`)
  const { game } = after.setup
  const labels = FilmLabels.parse({
    file: basename(path),
    game,
    scores: {},
    record: pieces === 'diddly-squat' ? [] : undefined
  })
  return { ...labels, folder: dirname(path), truth: after, report: { before, zones } }
}

/** A problem report, or every folder at or below this one whose labels.json describes a filmed game. */
export function filmsIn(folder: string): Film[] {
  if (isZip(folder)) return [filmOfReport(folder)]
  const path = join(folder, 'labels.json')
  if (!existsSync(path))
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .flatMap((entry) => (entry.isDirectory() ? filmsIn(join(folder, entry.name)) : []))
  const { data: labels } = FilmLabels.safeParse(JSON.parse(readFileSync(path, 'utf8')))
  return labels ? [{ ...labels, folder, truth: parseRecord(recordOf(labels)) }] : []
}
