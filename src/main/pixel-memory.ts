import type { Picture } from '../protocol/reading'

/**
 * Runs the last job that needs these pixels, and then frees them. Left to the collector, frames bring on a full
 * collection every second, which takes the second core just as a score is due.
 */
export async function usingUp<Result>(picture: Picture | null, job: Promise<Result>): Promise<Result> {
  try {
    return await job
  } finally {
    // Node 20 has no `transfer`, and a buffer with more than the pixels in it may hold the next message.
    const buffer: (ArrayBufferLike & { transfer?(length: number): unknown }) | undefined = picture?.data.buffer
    if (buffer?.byteLength === picture?.data.length) buffer?.transfer?.(0)
  }
}
