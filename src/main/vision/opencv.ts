import type * as OpenCv from '@techstark/opencv-js'
import { without } from '../../util/lists'
import { requireLibrary } from '../installation'

export type Cv = typeof OpenCv
export type Mat = OpenCv.Mat

/** RGBA pixels. */
export interface Picture {
  width: number
  height: number
  data: Uint8Array | Uint8ClampedArray
}

/** Usable once `loadOpenCv` has resolved. */
export let cv: Cv

let loading: Promise<void> | undefined

const ERROR_EVENTS = ['uncaughtException', 'unhandledRejection']

/** The library takes over the whole process's stray errors, and then prints its ten megabytes of source with each. */
function requireOpenCv(): unknown {
  const emitter: NodeJS.EventEmitter = process
  const ours = ERROR_EVENTS.flatMap((event) => emitter.listeners(event))
  const library = requireLibrary('@techstark/opencv-js')
  for (const event of ERROR_EVENTS)
    for (const listener of without(emitter.listeners(event), ours)) emitter.off(event, listener as () => void)
  return library
}

export function loadOpenCv(): Promise<void> {
  loading ??= new Promise((resolve) => {
    // The module is a thenable that resolves to itself, so awaiting it would never end.
    const module = requireOpenCv() as { then(ready: (loaded: Cv) => void): void }
    module.then((loaded) => {
      cv = loaded
      resolve()
    })
  })
  return loading
}

/** Owns matrices, which live outside the garbage collector, until it is freed. */
export class Mats {
  private owned: Mat[] = []

  own(mat: Mat): Mat {
    this.owned.push(mat)
    return mat
  }

  blank(): Mat {
    return this.own(new cv.Mat())
  }

  of({ width, height, data }: Picture): Mat {
    const mat = this.own(new cv.Mat(height, width, data.length === width * height ? cv.CV_8UC1 : cv.CV_8UC4))
    mat.data.set(data)
    return mat
  }

  resized(source: Mat, width: number, height: number): Mat {
    const result = this.blank()
    cv.resize(
      source,
      result,
      new cv.Size(width, height),
      0,
      0,
      width * 2 <= source.cols ? cv.INTER_AREA : cv.INTER_LINEAR
    )
    return result
  }

  converted(source: Mat, code: number): Mat {
    const result = this.blank()
    cv.cvtColor(source, result, code)
    return result
  }

  free(): void {
    for (const mat of this.owned.splice(0)) mat.delete()
  }
}

export function withMats<T>(work: (mats: Mats) => T): T {
  const mats = new Mats()
  try {
    return work(mats)
  } finally {
    mats.free()
  }
}

export const pictureOf = (mat: Mat): Picture & { data: Uint8Array } => ({
  width: mat.cols,
  height: mat.rows,
  data: mat.data.slice()
})
