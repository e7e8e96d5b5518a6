import { piecesOf, type Setup, summarise } from '../../core/game'
import type { Pieces, Sighting } from '../../protocol/reading'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { Session } from '../play/session'
import { newRecord } from '../store/game-file'
import { novelties } from '../vision/novelty'
import { sightingsIn } from '../vision/recording'
import { type Output, print, progress } from './terminal'
import { framesOf } from './video'
import { readingInWords, summaryInWords } from './wording'

async function* watching(video: string, pieces: Pieces): AsyncGenerator<Sighting> {
  try {
    for await (const sighting of sightingsIn(
      framesOf(video),
      pieces,
      (time) => time % 1000 === 0 && progress(`Watched ${time / 1000} s`)
    )) {
      progress('')
      yield sighting
    }
  } finally {
    progress('')
  }
}

const stamp = ({ time }: Sighting): string => `${(time / 1000).toFixed(1).padStart(6)} s`

export async function watchPieces(video: string, pieces: Pieces, output: Output): Promise<void> {
  for await (const sighting of novelties(watching(video, pieces)))
    print(
      output,
      { file: video, ...sighting, time: sighting.time / 1000 },
      `${stamp(sighting)}  ${readingInWords(sighting)}`
    )
}

export async function watchGame(
  video: string,
  setup: Setup,
  options: Output & { keptOutOfView?: boolean }
): Promise<void> {
  const session = new Session(newRecord(setup), () => undefined)
  const zones = { ...DEFAULT_SETTINGS, keptOutOfView: Boolean(options.keptOutOfView) }
  const asked = new Set<string>()
  const fouls = new Set<string>()
  for await (const sighting of watching(video, piecesOf(setup.game))) {
    const { events } = session.record
    const before = events.length
    session.see(sighting, zones)
    const { news, questions, notice } = session.view()
    const lines = [
      ...(events.length > before ? [news.text] : []),
      ...questions.filter(({ id }) => !asked.has(id)).map(({ text }) => `Would ask: ${text}`)
    ]
    for (const { id } of questions) asked.add(id)
    if (notice && notice.kind !== 'info') {
      const [seen, id] = [notice.kind === 'foul' ? fouls : asked, `${events.length} ${notice.text}`]
      if (!seen.has(id)) lines.push(notice.text)
      seen.add(id)
    }
    if (!options.json) for (const line of lines) console.log(`${stamp(sighting)}  ${line}`)
  }
  print(
    options,
    { ...summarise(session.state), questions: asked.size, fouls: fouls.size },
    `${summaryInWords(session.state)}\nQuestions: ${asked.size}`
  )
}
