import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { Agent, request } from 'node:https'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CameraReply } from '../src/protocol/phones'
import { itemAt } from '../src/util/lists'
import { fakeCameraFile } from '../testing/fake-camera'

const FILM_FRAME_MS = 1000 / 30
// As in the phone's own page.
const [MOST_IN_FLIGHT, REPORT_MS] = [2, 400]
const JPEG_END = Buffer.from([0xff, 0xd9])

function jpegsIn(film: Buffer): Buffer[] {
  const jpegs: Buffer[] = []
  for (let start = 0, end; (end = film.indexOf(JPEG_END, start)) >= 0; start = end + JPEG_END.length)
    jpegs.push(film.subarray(start, end + JPEG_END.length))
  return jpegs
}

/**
 * Sends a film as a phone's page does, but from JPEGs made beforehand, so that a phone's work takes none of this
 * computer's cores. Each waits `encodingMs` instead. Gives the size of each frame, and when it was taken.
 */
export async function sendAsAPhone(
  link: string,
  video: string,
  encodingMs: number,
  done: AbortSignal
): Promise<[bytes: number, time: number][]> {
  const jpegs = jpegsIn(readFileSync(fakeCameraFile(video)))
  const agent = new Agent({ keepAlive: true, rejectUnauthorized: false })
  const sent: [number, number][] = []
  const answers: Promise<void>[] = []
  let everyMs: number | null = null
  async function post(seq: number, body?: Buffer): Promise<void> {
    const address = `${link}frame?page=bench&seq=${seq}&state=live&turns=0${seq ? '' : '&claim=yes'}`
    const [response] = await once(request(address, { method: 'POST', agent }).end(body), 'response')
    everyMs = ((await json(response as IncomingMessage)) as CameraReply).everyMs
  }
  for (const began = Date.now(); !done.aborted;) {
    const taken = Date.now()
    const jpeg = everyMs ? itemAt(jpegs, Math.floor((taken - began) / FILM_FRAME_MS) % jpegs.length) : undefined
    if (jpeg) sent.push([jpeg.length, taken])
    await sleep(encodingMs)
    answers.push(post(answers.length, jpeg))
    await answers.at(-MOST_IN_FLIGHT)
    while (Date.now() < taken + (everyMs ?? REPORT_MS)) await sleep(2)
  }
  await Promise.all(answers)
  agent.destroy()
  return sent
}
