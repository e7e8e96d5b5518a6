import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { isZip } from '../../src/main/support/report'
import { decodePhoto } from '../../src/main/vision/decode'
import type { Picture } from '../../src/main/vision/opencv'
import { read } from '../../src/main/vision/read'
import { messageOf } from '../../src/util/refusal'
import { countBlobs } from '../baseline'
import { compare, isWrong, NOTHING, type Pairing } from './compare'
import { contactSheet, MOST_TILES, tile } from './contact-sheet'
import { filmsIn } from './film-labels'
import { measureFilms } from './films'
import { type Source, sourcesIn } from './labels'

interface Outcome {
  view: string
  sure: boolean
  pairings: Pairing[]
}

const share = (part: number, whole: number): string =>
  `${part}/${whole} (${whole ? ((100 * part) / whole).toFixed(1) : '-'}%)`

function rates(outcomes: Outcome[]): string {
  const wrong = outcomes.filter(({ pairings }) => pairings.some(isWrong))
  const pairings = outcomes.flatMap((outcome) => outcome.pairings)
  const pieces = pairings.filter(({ truth }) => truth !== NOTHING)
  const ofPhotos = (count: number): string => share(count, outcomes.length)
  return [
    `right ${ofPhotos(outcomes.length - wrong.length)}`,
    `wrong without asking ${ofPhotos(wrong.filter(({ sure }) => sure).length)}`,
    `asked ${ofPhotos(outcomes.filter(({ sure }) => !sure).length)}`,
    `pieces right ${share(pieces.filter((one) => !isWrong(one)).length, pieces.length)}`,
    `others taken as sure ${pairings.filter((one) => one.truth === NOTHING && isWrong(one) && one.sure).length}`
  ].join(', ')
}

function confusions(outcomes: Outcome[]): string {
  const counts = new Map<string, number>()
  for (const { truth, read } of outcomes.flatMap(({ pairings }) => pairings.filter(isWrong)))
    counts.set(`${truth} as ${read}`, (counts.get(`${truth} as ${read}`) ?? 0) + 1)
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 12)
  return commonest.map(([confusion, count]) => `${confusion} ×${count}`).join('; ') || 'none'
}

async function measure({ folder, pieces, photos }: Source, out: string, withBaseline: boolean): Promise<void> {
  const [product, baseline, failures, asked]: [Outcome[], Outcome[], Picture[], Picture[]] = [[], [], [], []]
  for (const photo of photos) {
    const picture = await decodePhoto(readFileSync(join(folder, photo.file)))
    const reading = await read(picture, pieces)
    const pairings = compare(photo, reading)
    product.push({ view: photo.view, sure: reading.sure, pairings })
    if (withBaseline && pieces === 'pips')
      baseline.push({ view: photo.view, sure: true, pairings: compare(photo, countBlobs(picture)) })
    const pile = pairings.some(isWrong) ? failures : reading.sure ? undefined : asked
    if (pile && pile.length < MOST_TILES) pile.push(tile(picture, photo.file, reading, pairings))
  }
  console.log(`\n${folder} (${pieces})`)
  for (const view of new Set(photos.map((photo) => photo.view))) {
    const inView = (outcomes: Outcome[]): Outcome[] => outcomes.filter((outcome) => outcome.view === view)
    console.log(`  ${view}: ${rates(inView(product))}`)
    if (baseline.length) console.log(`    blob counter: ${rates(inView(baseline))}`)
  }
  console.log(`  confusions: ${confusions(product)}`)
  if (!failures.length && !asked.length) return
  const sheet = join(out, `${resolve(folder).split(sep).slice(-2).join('-')}.jpg`)
  writeFileSync(sheet, await contactSheet([...failures, ...asked].slice(0, MOST_TILES)))
  console.log(`  contact sheet: ${sheet}`)
}

async function main(): Promise<void> {
  const options = {
    out: { type: 'string', default: 'reports' },
    'no-baseline': { type: 'boolean' },
    sightings: { type: 'string' },
    live: { type: 'string' }
  } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [sources, films] = [positionals.filter((path) => !isZip(path)).flatMap(sourcesIn), positionals.flatMap(filmsIn)]
  if (!sources.length && !films.length)
    throw new Error('Give one or more folders that hold a labels.json: npm run eval -- FOLDER...')
  if (!/^\d+$/.test(values.live ?? '0')) throw new Error('--live takes a whole number, which seeds the timing.')
  mkdirSync(values.out, { recursive: true })
  for (const source of sources) await measure(source, values.out, !values['no-baseline'])
  await measureFilms(films, { keptIn: values.sightings, liveSeed: values.live ? Number(values.live) : undefined })
}

main().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
