// Fits the weights that tell a thrown die from one that was put down, on simulated films: npm run fit -- FOLDER...
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { CLUE_NAMES, type Clues, cluesOf, type OtherWay } from '../src/core/thrown'
import { withLatest } from '../src/core/known-tracks'
import type { DieTrack } from '../src/core/tracks'
import { ownFile } from '../src/main/installation'
import { centreOf, distance, sizeOf } from '../src/protocol/geometry'
import { itemAt, least, sum } from '../src/util/lists'
import { messageOf } from '../src/util/refusal'
import { descend } from './descent'
import { type Film, filmsIn } from './eval/film-labels'
import { watchFilm } from './eval/film-sightings'
import { EXPECTED, type Weights } from './expected-weights'

interface Example {
  clues: Clues
  way: OtherWay | 'thrown'
  weight: number
}

const WAYS = Object.keys(EXPECTED) as OtherWay[]
/** Strong, since the weights must carry over to tables that the simulator does not resemble. */
const SHRINKAGE = 0.006
const DESCENT = { shrinkage: SHRINKAGE, steps: 300, rate: 2, momentum: 0.9 }
/** A real cup may pass for a hand. Each throw from a cup is also learnt that way, with this weight. */
const CUP_UNRECOGNISED = 0.1
/** At a real table the arrival network may have no opinion. Each die is also learnt that way, with this weight. */
const NETWORK_AT_A_LOSS = 0.15
/** A quick player throws as soon as a die could have been carried, and it may show a face that was just picked up. */
const THROWN_QUICKLY = 0.3
/** Of a handful that is thrown, this share show such a face. */
const SHARED_FACES = 0.6
/** A die is first seen at rest between these times, in seconds from when the whole throw has stopped. */
const FIRST_SEEN = { from: -2, to: 2.5 }

/** A throw as it was seen, and as it might have been at a table that the simulator does not cover. */
function waysOfSeeing(clues: Clues): Example[] {
  const cupAsHand = { ...clues, underCup: 0, groupUnderCup: 0 }
  const quickly = { ...clues, twinJustLeft: Number(!clues.many), groupCarried: clues.many ? SHARED_FACES : 1 }
  return [
    { clues, way: 'thrown', weight: 1 },
    ...(clues.underCup ? [{ clues: cupAsHand, way: 'thrown' as const, weight: CUP_UNRECOGNISED }] : []),
    ...(clues.underCup ? [] : [{ clues: quickly, way: 'thrown' as const, weight: THROWN_QUICKLY }])
  ]
}

const withNetworkAtALoss = (examples: Example[]): Example[] =>
  examples.flatMap((one) => [
    one,
    {
      ...one,
      clues: { ...one.clues, looksThrown: 0, groupLooksThrown: 0, looksApart: 0 },
      weight: one.weight * NETWORK_AT_A_LOSS
    }
  ])

async function examplesIn(film: Film, keptIn: string | undefined): Promise<Example[]> {
  let [tracks, size] = [[] as DieTrack[], { width: 1, height: 1 }]
  await watchFilm(film, { keptIn }, (sighting) => {
    tracks = withLatest(tracks, sighting, 'die')
    size = sighting
  })
  const unclaimed = new Set(film.landings)
  return tracks.flatMap((die): Example[] => {
    const [{ box }, seconds] = [die.reading, die.since / 1000]
    const here = [...unclaimed].filter(
      ({ at: [x, y], time }) =>
        distance([x * size.width, y * size.height], centreOf(box)) < sizeOf(box) * 0.45 &&
        seconds - time > FIRST_SEEN.from &&
        seconds - time < FIRST_SEEN.to
    )
    const landing = least(here, ({ time }) => Math.abs(time - seconds))
    if (landing) unclaimed.delete(landing)
    const [clues, thrown] = [cluesOf(die, tracks), landing?.how === 'thrown']
    if (!clues) return []
    const way = landing && clues.wholeSet ? 'heaped' : 'moved'
    return withNetworkAtALoss(thrown ? waysOfSeeing(clues) : [{ clues, way, weight: 1 }])
  })
}

const valuesOf = (clues: Clues): number[] => CLUE_NAMES.map((name) => clues[name])

/** The chance of each other way, given a row of weights for each. What is left is the chance that the die was thrown. */
function chancesOf(rows: readonly number[][], values: readonly number[]): number[] {
  const odds = rows.map((row) => Math.exp(row.reduce((total, weight, at) => total + weight * (values[at] ?? 0), 0)))
  return odds.map((one) => one / (1 + sum(odds)))
}

const rowsOf = (weights: readonly number[]): number[][] =>
  WAYS.map((_, way) => weights.slice(way * CLUE_NAMES.length, (way + 1) * CLUE_NAMES.length))

/** Multinomial logistic regression. Gives a row of weights for each way. */
function fitted(examples: readonly Example[]): number[][] {
  // Thrown and unthrown weigh the same, since how common a throw is belongs to the referee and not to the evidence.
  const totalOf = (thrown: boolean): number =>
    2 * sum(examples.filter(({ way }) => (way === 'thrown') === thrown).map(({ weight }) => weight))
  const [ofThrown, ofOthers] = [totalOf(true), totalOf(false)]
  const cases = examples.map(({ clues, way, weight }) => ({
    values: valuesOf(clues),
    way,
    share: weight / (way === 'thrown' ? ofThrown : ofOthers)
  }))
  const expected = WAYS.flatMap((way) => valuesOf(EXPECTED[way]))
  const weights = descend({ ...DESCENT, expected }, (tried) => {
    const [rows, slopes] = [rowsOf(tried), rowsOf(tried.map(() => 0))]
    for (const { values, way, share } of cases) {
      for (const [index, chance] of chancesOf(rows, values).entries()) {
        const [error, row] = [(chance - Number(WAYS[index] === way)) * share, itemAt(slopes, index)]
        for (let at = 0; at < row.length; at++) row[at] = (row[at] ?? 0) + error * (values[at] ?? 0)
      }
    }
    return slopes.flat()
  })
  return rowsOf(weights)
}

const named = (rows: readonly number[][]): Weights =>
  Object.fromEntries(
    WAYS.map((way, index) => [way, Object.fromEntries(CLUE_NAMES.map((name, at) => [name, rows[index]?.[at]]))])
  ) as Weights

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { sightings: { type: 'string' } }, allowPositionals: true })
  const examples: Example[] = []
  for (const film of positionals.flatMap(filmsIn).filter(({ landings }) => landings.length))
    examples.push(...(await examplesIn(film, values.sightings)))
  if (!examples.length)
    throw new Error('Give one or more folders of films from the simulator: npm run fit -- FOLDER...')
  const [weights, seen] = [fitted(examples), examples.filter(({ weight }) => weight === 1)]
  writeFileSync(ownFile('models', 'throw-weights.json'), `${JSON.stringify(named(weights), null, 2)}\n`)
  const wrong = seen.filter(({ clues, way }) => sum(chancesOf(weights, valuesOf(clues))) < 0.5 !== (way === 'thrown'))
  console.log(
    `Fitted to ${seen.length} dice, of which ${seen.filter(({ way }) => way === 'thrown').length} were thrown. Alone, the clues misjudge ${wrong.length}.`
  )
}

main().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
