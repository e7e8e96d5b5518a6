// Fits the weights that tell a thrown die from one that was put down, on simulated films: npm run fit -- FOLDER...
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import WEIGHTS from '../models/throw-weights.json'
import { type Clues, cluesOf } from '../src/core/thrown'
import { type DieTrack, withLatest } from '../src/core/tracks'
import { ownFile } from '../src/main/installation'
import { centreOf, distance, sizeOf } from '../src/protocol/geometry'
import { least, sum } from '../src/util/lists'
import { messageOf } from '../src/util/refusal'
import { type Film, filmsIn } from './eval/film-labels'
import { watchFilm } from './eval/film-sightings'

interface Example {
  clues: Clues
  thrown: boolean
  weight: number
}

const NAMES = Object.keys(WEIGHTS) as (keyof Clues)[]
/** Strong, since the weights must carry over to tables that the simulator does not resemble. */
const SHRINKAGE = 0.002
const [STEPS, RATE] = [6000, 1.5]
/** A real cup may pass for a hand. Each throw from a cup is also learnt that way, with this weight. */
const CUP_UNRECOGNISED = 0.1
/** A die is first seen at rest between these times, in seconds from when the whole throw has stopped. */
const FIRST_SEEN = { from: -2, to: 2.5 }

async function examplesIn(film: Film, keptIn: string | undefined): Promise<Example[]> {
  let [tracks, size] = [[] as DieTrack[], { width: 1, height: 1 }]
  await watchFilm(film, keptIn, (sighting) => {
    tracks = withLatest(tracks, sighting, 'die')
    size = sighting
  })
  const unclaimed = new Set(film.landings)
  return tracks.flatMap((die) => {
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
    const asHand = { ...clues, underCup: 0, cupNear: 0, underHand: Math.max(clues.underHand, clues.underCup) }
    return [
      { clues, thrown, weight: 1 },
      ...(thrown && clues.underCup ? [{ clues: asHand, thrown, weight: CUP_UNRECOGNISED }] : [])
    ]
  })
}

const chanceOf = (weights: Clues, clues: Clues): number =>
  1 / (1 + Math.exp(-sum(NAMES.map((name) => weights[name] * clues[name]))))

/** Logistic regression, by plain gradient descent. */
function fitted(examples: readonly Example[]): Clues {
  const weights = Object.fromEntries(NAMES.map((name) => [name, 0])) as Clues
  const total = sum(examples.map(({ weight }) => weight))
  for (let step = 0; step < STEPS; step++) {
    const slopes = Object.fromEntries(NAMES.map((name) => [name, SHRINKAGE * weights[name]])) as Clues
    for (const { clues, thrown, weight } of examples) {
      const error = ((chanceOf(weights, clues) - Number(thrown)) * weight) / total
      for (const name of NAMES) slopes[name] += error * clues[name]
    }
    for (const name of NAMES) weights[name] -= RATE * slopes[name]
  }
  return Object.fromEntries(NAMES.map((name) => [name, Number(weights[name].toFixed(2))])) as Clues
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { sightings: { type: 'string' } }, allowPositionals: true })
  const examples: Example[] = []
  for (const film of positionals.flatMap(filmsIn).filter(({ landings }) => landings.length))
    examples.push(...(await examplesIn(film, values.sightings)))
  if (!examples.length)
    throw new Error('Give one or more folders of films from the simulator: npm run fit -- FOLDER...')
  const [weights, seen] = [fitted(examples), examples.filter(({ weight }) => weight === 1)]
  writeFileSync(ownFile('models', 'throw-weights.json'), `${JSON.stringify(weights, null, 2)}\n`)
  const wrong = seen.filter(({ clues, thrown }) => chanceOf(weights, clues) > 0.5 !== thrown)
  console.log(
    `Fitted to ${seen.length} dice, of which ${seen.filter(({ thrown }) => thrown).length} were thrown. Alone, the clues misjudge ${wrong.length}.`
  )
}

main().catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
