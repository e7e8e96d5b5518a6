import type { PieceSet } from '../../core/pieces'
import { fitWithin } from '../../protocol/geometry'
import { GLIMPSE_MS, GLIMPSE_SIDE, IDLE_GLIMPSE_MS, LARGEST_SIDE } from '../../protocol/reading'
import { messageOf } from '../../util/refusal'
import { app } from '../lib/app.svelte'
import { pixelsOf } from './framing'
import { photoOf } from './jpeg'
import { Shrinkable } from './shrinkable'

type Library = typeof import('mediabunny')
type Sink = InstanceType<Library['VideoSampleSink']>
type Sample = InstanceType<Library['VideoSample']>

const LONGEST_SECONDS = 3 * 3600
/** A clip often stops as the dice do, and a referee may wait this long for more evidence. */
const HELD_AT_END_MS = 2000
const UNREADABLE =
  'This video cannot be read. Save it as MP4 (H.264) or WebM. On an iPhone, choose Most Compatible under Camera, Formats.'

function drawSample(canvas: OffscreenCanvas, sample: Sample): void {
  const { width, height } = fitWithin(sample.displayWidth, sample.displayHeight, LARGEST_SIDE)
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  sample.draw(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, 0, 0, width, height)
}

/** A video file, refereed into a game as fast as it can be decoded. */
export class Film {
  /** The game that it is refereed into. */
  key = $state<number>()
  watchedSeconds = $state(0)
  running = $state(false)
  /** Why it stopped short, if it did. */
  problem = $state<string>()

  private constructor(
    readonly file: File,
    readonly seconds: number,
    private readonly start: number,
    private readonly sink: Sink
  ) {}

  /** Refuses a file that cannot be decoded, before any game is made for it. */
  static async open(file: File): Promise<Film> {
    const { Input, BlobSource, MP4, QTFF, WEBM, MATROSKA, VideoSampleSink } = await import('mediabunny')
    const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] })
    const track = await input.getPrimaryVideoTrack().catch(() => null)
    if (!track || !(await track.canDecode())) throw new Error(`${file.name}: ${UNREADABLE}`)
    const [start, end] = [Math.max(0, await track.getFirstTimestamp()), await track.computeDuration()]
    if (end - start > LONGEST_SECONDS) throw new Error(`${file.name}: A video is 3 hours at most.`)
    return new Film(file, end - start, start, new VideoSampleSink(track))
  }

  stop(why = 'It was stopped.'): void {
    if (this.running) this.problem = why
    this.running = false
  }

  async referee(key: number, pieces: PieceSet): Promise<void> {
    const frame = new Shrinkable()
    const camera: typeof app.camera = {
      part: (_, region) => pixelsOf(frame.whole, region),
      photo: async (_, only) => photoOf(frame.whole, only)
    }
    Object.assign(this, { key, running: true })
    try {
      await app.host.watch(pieces, { referee: true, film: true })
      app.camera = camera
      await this.play(frame)
    } catch (error) {
      this.stop(messageOf(error))
    } finally {
      if (app.camera === camera) app.camera = undefined
      this.running = false
    }
  }

  private async play(frame: Shrinkable): Promise<void> {
    let due = 0
    const glimpse = async (time: number): Promise<void> => {
      while (this.running && app.view.vision !== 'ready')
        await new Promise((resolve) => setTimeout(resolve, IDLE_GLIMPSE_MS))
      const picture = { width: frame.whole.width, height: frame.whole.height }
      const reply =
        app.view.game?.key === this.key &&
        (await app.host.glimpse({ time, ...pixelsOf(frame.shrunk(GLIMPSE_SIDE)), picture }))
      if (!reply) this.stop('Another game or the camera was opened.')
      due = time + (reply && !reply.idle ? GLIMPSE_MS : IDLE_GLIMPSE_MS)
    }
    for await (const sample of this.sink.samples()) {
      const until = (sample.timestamp + sample.duration - this.start) * 1000
      if (due < until) frame.redraw((canvas) => drawSample(canvas, sample))
      sample.close()
      while (this.running && due < until) await glimpse(due)
      if (!this.running) return
      this.watchedSeconds = until / 1000
    }
    if (this.watchedSeconds < this.seconds - 1) return this.stop('The file is cut short or damaged there.')
    for (const end = due + HELD_AT_END_MS; this.running && due < end;) await glimpse(due)
  }
}

/** The video that was opened last. Its file is not stored, so it can be scrubbed only until the app closes. */
export const films = $state<{ latest?: Film }>({})
