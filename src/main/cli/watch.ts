import { type Setup, summarise } from '../../core/game'
import type { PieceSet } from '../../core/pieces'
import { evidenceOfThrow } from '../../core/thrown'
import { withLatest } from '../../core/known-tracks'
import type { DieReading } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import type { Sighting } from '../../protocol/tracks'
import { refuse } from '../../util/refusal'
import { publicReading } from '../play/refereeing'
import { Session } from '../play/session'
import { newRecord, writeGameFile } from '../store/game-file'
import { readReport, type Report } from '../support/report'
import { Novelties } from '../vision/novelty'
import { playFilm, refereeFilm } from './film'
import { Interruptions } from './interruptions'
import { refuseToOverwrite, save } from './save'
import { type Output, print, progress } from './terminal'
import { readingInWords, summaryInWords } from './wording'

const showProgress = (time: number): void => void (time % 1000 === 0 && progress(`Watched ${time / 1000} s`))

const stamp = (time: number): string => `${(time / 1000).toFixed(1).padStart(6)} s`

function diceIn(sighting: Sighting): DieReading[] {
  const tracks = withLatest([], sighting, 'die')
  return sighting.dice.map((die) => {
    const track = tracks.find(({ reading }) => reading.box.join() === die.box.join())
    return {
      ...die,
      tumbled: track !== undefined && evidenceOfThrow(track, tracks) > 0,
      arrived: track?.arrival && track.since
    }
  })
}

export async function watchPieces(video: string, pieces: PieceSet, output: Output): Promise<void> {
  const novelties = new Novelties()
  function report(sighting: Sighting | undefined): void {
    if (!sighting) return
    const { time, hand } = sighting
    progress('')
    print(
      output,
      { file: video, ...publicReading(sighting, undefined), dice: diceIn(sighting), time: time / 1000, hand },
      `${stamp(time)}  ${readingInWords(sighting)}`
    )
  }
  const audience = { photoWanted: () => undefined, see: (sighting: Sighting) => report(novelties.take(sighting)) }
  await playFilm(video, pieces, audience, showProgress).finally(() => {
    report(novelties.rest())
    progress('')
  })
}

export async function watchGame(
  video: string,
  setup: Setup,
  options: Output & { keptOutOfView?: boolean; save?: string },
  report?: Pick<Report, 'before' | 'zones'>
): Promise<void> {
  if (options.save !== undefined) refuseToOverwrite(options.save, video)
  const record = newRecord(setup, report?.before?.moves)
  const [photos, interruptions] = [new Map<string, Uint8Array>(), new Interruptions()]
  const zones = { ...DEFAULT_SETTINGS, ...report?.zones, ...(options.keptOutOfView && { keptOutOfView: true }) }
  let [filmTime, told] = [0, record.events.length]
  const session = new Session(
    record,
    (_, __, photo) => photo && photos.set(photo.hash, photo.jpeg),
    () => record.started + filmTime
  )
  function afterEach({ time }: Sighting): void {
    const view = session.view(zones)
    const lines = [...(view.news.count > told ? [view.news] : []), ...interruptions.note(view)].map(({ text }) => text)
    told = view.news.count
    if (lines.length) progress('')
    if (!options.json) for (const line of lines.filter(Boolean)) console.log(`${stamp(time)}  ${line}`)
  }
  const onFrame = (time: number): void => showProgress((filmTime = time))
  await refereeFilm(video, session, { zones, withPhotos: options.save !== undefined, afterEach, onFrame }).finally(() =>
    progress('')
  )
  if (options.save !== undefined)
    await save(
      options.save,
      writeGameFile(record, (hash) => photos.get(hash))
    )
  const [questions, fouls] = [interruptions.questions.size, interruptions.fouls.size]
  print(
    options,
    { ...summarise(session.state), questions, fouls },
    `${summaryInWords(session.state)}\nQuestions: ${questions}`
  )
}

/** A problem report brings its own game and zones, and is refereed from where its pictures begin. */
export async function watchReport(path: string, options: Output & { save?: string }): Promise<void> {
  const { before, zones } = readReport(path)
  if (!before) refuse('no-game', 'No game was open when these pictures were taken. Give --pieces to read them.')
  await watchGame(path, before.setup, options, { before, zones })
}
