/** The usual input of the locator, a whole batch of crops, and a 1080p picture at half size, each fit in this. */
const SCRATCH_BYTES = 2_100_000

/** A reading has two out at once: its pyramid's, and a network's. */
const MOST_SPARES = 2

const spares: ArrayBuffer[] = []

/** Lends bytes, with anything in them, for one job. Fresh memory can cost as much to touch as the job does to fill it. */
export async function withScratch<Result>(
  length: number,
  job: (bytes: Uint8Array<ArrayBuffer>) => Promise<Result>
): Promise<Result> {
  if (length > SCRATCH_BYTES) return job(new Uint8Array(length))
  const buffer = spares.pop() ?? new ArrayBuffer(SCRATCH_BYTES)
  try {
    return await job(new Uint8Array(buffer, 0, length))
  } finally {
    if (spares.length < MOST_SPARES) spares.push(buffer)
  }
}
