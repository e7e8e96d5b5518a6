/** The usual input of the locator, and a whole batch of crops, fit in this. */
const SCRATCH_BYTES = 2_000_000

let spare: ArrayBuffer | undefined

/** Lends bytes, with anything in them, for one job. Fresh memory can cost as much to touch as the job does to fill it. */
export async function withScratch<Result>(
  length: number,
  job: (bytes: Uint8Array<ArrayBuffer>) => Promise<Result>
): Promise<Result> {
  if (length > SCRATCH_BYTES) return job(new Uint8Array(length))
  const buffer = spare ?? new ArrayBuffer(SCRATCH_BYTES)
  spare = undefined
  try {
    return await job(new Uint8Array(buffer, 0, length))
  } finally {
    spare = buffer
  }
}
