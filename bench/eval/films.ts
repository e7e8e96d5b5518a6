import { isDeepStrictEqual } from 'node:util'
import { summarise } from '../../src/core/game'
import { piecesIn } from '../../src/games/greed/pieces'
import type { DiceMove } from '../../src/games/greed/state'
import { Interruptions } from '../../src/main/cli/interruptions'
import { Session } from '../../src/main/play/session'
import { newRecord } from '../../src/main/store/game-file'
import { DEFAULT_SETTINGS } from '../../src/protocol/settings'
import type { OpenQuestion } from '../../src/protocol/view'
import { median, sum } from '../../src/util/lists'
import { concernsTheDie, type Mistake, mistakesIn, rollsIn, roundsIn } from './film-errors'
import type { Film } from './film-labels'
import { type Viewing, watchFilm } from './film-sightings'

interface Outcome {
  film: Film
  /** Rolls, or rounds of Diddly-Squat. */
  steps: number
  mistakes: (Mistake & { silent: boolean })[]
  scoresRight: boolean
  /** `step` counts the rolls or rounds that were in the record just before. `face` is that of a die asked about. */
  interruptions: { time: number; step: number; text: string; face?: string; withdrawn?: number }[]
  /** Times that the referee changed a play that it had shown. */
  selfCorrections: number
  /** For each play, the film's milliseconds from the first frame of its last piece at rest. */
  delays: number[]
}

/**
 * A question counts as being about a roll from just before it lands until just after the next has.
 * A round has no times, and a question is about the one under way.
 */
const ABOUT_A_ROLL_SECONDS = { before: 1, after: 2.5 }

/** One that is withdrawn sooner warns nobody. */
const READABLE_SECONDS = 1

const faceAskedAbout = (question: OpenQuestion | undefined): string | undefined =>
  question?.piece === undefined ? undefined : piecesIn(question.moves as DiceMove[])[question.piece]

async function refereed(film: Film, viewing: Viewing): Promise<Outcome> {
  const { setup, moves, state } = film.truth
  const [given, zones] = [film.report?.before?.moves ?? [], { ...DEFAULT_SETTINGS, ...film.report?.zones }]
  const [session, counter] = [new Session(newRecord(setup, given), () => undefined), new Interruptions()]
  const interruptions: Outcome['interruptions'] = []
  const delays: number[] = []
  let [selfCorrections, news] = [0, '']
  const stepsIn = (played: typeof moves): string[] => (film.record ? roundsIn(setup, played) : rollsIn(played))
  const seenIn = (played: typeof moves): string[] => stepsIn(played).slice(stepsIn(given).length)
  await watchFilm(film, viewing, (sighting) => {
    const [before, played] = [session.record.events.length, session.plays.flatMap((play) => play.moves)]
    if (session.see(sighting, zones).length)
      delays.push(sighting.time - Math.max(...sighting.tracks.map(({ since }) => since)))
    const view = session.view(zones)
    const amended = session.record.events.slice(before).some(({ type }) => type === 'amend')
    selfCorrections += Number(amended && view.news.text !== news)
    news = view.news.text
    const shown = [...view.questions, ...(view.notice ? [view.notice] : [])]
    for (const one of interruptions)
      if (!shown.some(({ text }) => one.text.endsWith(text))) one.withdrawn ??= sighting.time / 1000
    for (const { text, question } of counter.note(view)) {
      const [time, step] = [sighting.time / 1000, seenIn(played).length]
      interruptions.push({ time, step, text, face: faceAskedAbout(question) })
    }
  })
  const truth = seenIn(moves)
  const mistakes = mistakesIn(truth, seenIn(session.plays.flatMap((play) => play.moves))).map((mistake) => {
    const from = (film.times[mistake.index] ?? 0) - ABOUT_A_ROLL_SECONDS.before
    const to = (film.times[mistake.index + 1] ?? Infinity) + ABOUT_A_ROLL_SECONDS.after
    const warned = interruptions
      .filter(({ time, step }) => (film.times.length ? time >= from && time <= to : step === mistake.index))
      .filter(({ face }) => face === undefined || concernsTheDie(mistake, face))
      .some(({ time, withdrawn = Infinity }) => withdrawn - time >= READABLE_SECONDS)
    return { ...mistake, silent: !warned }
  })
  const scoresRight = isDeepStrictEqual(summarise(session.state).scores, summarise(state).scores)
  return { film, steps: truth.length, mistakes, scoresRight, interruptions, selfCorrections, delays }
}

/** How many rolls or rounds raised a question or a foul, however many each raised. */
function stepsQueried({ film: { times }, interruptions }: Outcome): number {
  const rollAt = (time: number): number => times.filter((landed) => time >= landed - ABOUT_A_ROLL_SECONDS.before).length
  return new Set(interruptions.map(({ time, step }) => (times.length ? rollAt(time) : step))).size
}

function row(title: string, outcomes: Outcome[]): string {
  const total = (count: (outcome: Outcome) => number): number => sum(outcomes.map(count))
  const figures = [
    outcomes.length,
    total(({ mistakes, scoresRight }) => Number(!mistakes.length && scoresRight)),
    total(({ steps }) => steps),
    total(({ mistakes }) => mistakes.length),
    total(({ mistakes }) => mistakes.filter(({ silent }) => silent).length),
    total(({ interruptions }) => interruptions.length),
    total(stepsQueried),
    total(({ selfCorrections }) => selfCorrections),
    Math.round(median(outcomes.flatMap(({ delays }) => delays)))
  ]
  return title.padEnd(22) + figures.map((figure) => String(figure).padStart(10)).join('')
}

function printTable(unit: string, outcomes: Outcome[]): void {
  const tagsOf = ({ film: { habits, faults } }: Outcome): string[] => [
    ...Object.entries(habits).map(([habit, value]) => `${habit} ${String(value)}`),
    ...(faults.length ? faults : ['none']).map((fault) => `~fault ${fault}`)
  ]
  const headings = ['games', 'right', unit, 'wrong', 'silently', 'asked', 'queried', 'mended', 'ms']
  console.log(`\n${''.padEnd(22)}${headings.map((heading) => heading.padStart(10)).join('')}`)
  for (const tag of [...new Set(outcomes.flatMap(tagsOf))].sort())
    console.log(
      row(
        tag.replace('~', ''),
        outcomes.filter((outcome) => tagsOf(outcome).includes(tag))
      )
    )
  console.log(row('all', outcomes))
}

/** Referees each film through the app's pipeline, with nobody answering, and sets the record against the labels. */
export async function measureFilms(films: Film[], viewing: Viewing): Promise<void> {
  const outcomes: Outcome[] = []
  for (const film of films) {
    const outcome = await refereed(film, viewing)
    const { mistakes, interruptions, steps } = outcome
    outcomes.push(outcome)
    console.log(
      `${film.report ? film.file : film.folder}: ${mistakes.length} wrong of ${steps}, ${interruptions.length} asked ${film.faults.join()}`
    )
    for (const { index, truth = 'nothing', recorded = 'nothing', silent } of mistakes)
      console.log(
        `  ${film.times[index] ?? `round ${index + 1}`}: ${truth} | recorded as ${recorded}${silent ? ' | SILENTLY' : ''}`
      )
    for (const { time, text } of interruptions) console.log(`  ${time}: ${text}`)
  }
  const [ofCards, ofDice] = [outcomes.filter(({ film }) => film.record), outcomes.filter(({ film }) => !film.record)]
  if (ofDice.length) printTable('rolls', ofDice)
  if (ofCards.length) printTable('rounds', ofCards)
}
