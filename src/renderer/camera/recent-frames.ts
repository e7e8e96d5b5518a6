import type { Box } from '../../protocol/reading'
import { type CameraFacts, MOST_REPORT_FRAMES, type RecentFrames } from '../../protocol/safety'
import { blackOut, drawShrunk, readableCanvas } from './framing'
import type { Shrinkable } from './shrinkable'

const SIDE = 1280
const MOST_WAITING = 4
/** A little under an eighth of a second, so that every second or third glimpse is taken. */
const BUSY_GAP_MS = 110
const IDLE_GAP_MS = 1000
/** A still table adds only these, so a throw is still here after the players have talked it over. */
const MOST_IDLE_FRAMES = 2
/** A longer gap means that the camera was not being watched, as when another screen was open. */
const BREAK_MS = 2500
const TIMED_FRAMES = 200

// They stay in this window's memory, and leave it only in a problem report that the user agrees to.
let frames: RecentFrames = []
let gaps: number[] = []
let mode: CameraFacts['mode'] = {}
const last = { offered: -Infinity, kept: -Infinity, idleFrames: 0, width: 0, height: 0, wasIdle: false }
let copy: OffscreenCanvas | undefined
let encoder: Worker | undefined
let waiting = 0
let hadBreak = false

export interface Frame {
  time: number
  picture: Shrinkable
  /** If given, only these zones may be shown or kept. */
  only?: Box[]
  /** The same picture, if it came already encoded. */
  jpeg?: Uint8Array
}

function add(frame: RecentFrames[number]): void {
  frames = [...frames.slice(1 - MOST_REPORT_FRAMES), frame]
}

function startEncoder(): Worker {
  const worker = new Worker(new URL('./jpeg-worker.ts', import.meta.url))
  worker.onmessage = ({ data }: MessageEvent<RecentFrames[number] | undefined>) => {
    waiting--
    if (data) add(data)
  }
  return worker
}

function keep({ time, picture: { whole }, only, jpeg }: Frame): void {
  const about = { time, date: Date.now(), afterBreak: hadBreak }
  hadBreak = false
  const fits = Math.max(whole.width, whole.height) <= SIDE
  if (jpeg && fits && !only && !waiting) return add({ ...about, jpeg: jpeg.slice() })
  const picture = blackOut(drawShrunk((copy ??= readableCanvas()), whole, SIDE), only).transferToImageBitmap()
  encoder ??= startEncoder()
  encoder.postMessage({ ...about, picture }, [picture])
  waiting++
}

/** Takes every frame of the play area that is sampled from a live camera, to tell its rate and its breaks. */
export function timeRecentFrame({ time, picture }: Frame, idle: boolean): void {
  const { width, height } = picture.whole
  if (width !== last.width || height !== last.height) [frames, gaps] = [[], []]
  if (time - last.offered > BREAK_MS) {
    hadBreak = frames.length > 0
    last.idleFrames = 0
  } else if (!idle && !last.wasIdle) gaps = [...gaps.slice(1 - TIMED_FRAMES), time - last.offered]
  Object.assign(last, { offered: time, width, height, wasIdle: idle })
}

export function offerRecentFrame(frame: Frame, idle: boolean): void {
  const { time } = frame
  const isDue = time - last.kept >= (idle ? IDLE_GAP_MS : BUSY_GAP_MS)
  if (waiting >= MOST_WAITING || !isDue || (idle && last.idleFrames >= MOST_IDLE_FRAMES)) return
  Object.assign(last, { kept: time, idleFrames: idle ? last.idleFrames + 1 : 0 })
  keep(frame)
}

/** Its label and ids are left out, since a phone's holds its owner's name. */
export function noteCameraMode(track: MediaStreamTrack): void {
  const told = Object.entries(track.getSettings()).filter(
    ([name, value]) => !/Id$/.test(name) && typeof value !== 'object'
  )
  mode = Object.fromEntries(told)
}

export const recentFrames = (): RecentFrames => [...frames]

export function cameraFacts(): CameraFacts {
  const totalMs = gaps.reduce((total, gap) => total + gap, 0)
  return {
    browser: navigator.userAgent.slice(0, 400),
    width: last.width,
    height: last.height,
    framesASecond: totalMs ? Math.round((10_000 * gaps.length) / totalMs) / 10 : 0,
    longestGapMs: Math.round(Math.max(0, ...gaps)),
    mode
  }
}
