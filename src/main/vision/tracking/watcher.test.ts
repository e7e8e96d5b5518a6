import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import labels from '../../../../fixtures/photos/pieces.json'
import { fixture } from '../../../../testing/files'
import { seeded } from '../../../../testing/play'
import { gap, grown, holds } from '../../../protocol/geometry'
import type { Sighting } from '../../../protocol/tracks'
import { least, range } from '../../../util/lists'
import { Pipeline } from '../../play/pipeline'
import { decodePhoto } from '../decode'
import { loadNetworks, type Networks } from '../networks'
import { pictureOf, withMats } from '../opencv'
import { Search } from './search'
import { Watcher } from './watcher'

type Scene = {
  shift?: number
  gap?: number[]
  bare?: boolean
  blurred?: boolean
  smudge?: number[]
  gain?: (row: number, isGlimpse: boolean) => number
  /** A gain for each pixel of a glimpse. */
  speckle?: () => number
}
const SHRINK = 4
const BLUR = 8

/** A camera over a photo of six dice, which can be shifted, relit or shown with nothing on it. */
async function camera(replaced: Partial<Networks> = {}, name = 'greed', pieces = 'greed', shrink = SHRINK) {
  const networks = await loadNetworks()
  const photo = await decodePhoto(readFileSync(fixture(`photos/${name}.jpg`)))
  const { below } = seeded(1)
  const soft = withMats((mats) => {
    const small = mats.resized(mats.of(photo), photo.width / BLUR, photo.height / BLUR)
    return pictureOf(mats.resized(small, photo.width, photo.height))
  })
  let [scene, time, looks] = [{} as Scene, 0, 0]
  function drawn([left, top, across, down]: number[], step: number) {
    const [width, height] = [Math.floor(across / step), Math.floor(down / step)]
    const data = new Uint8ClampedArray(width * height * 4).fill(255)
    const source = scene.blurred && step === 1 ? soft.data : photo.data
    for (let row = 0; row < height; row++) {
      const gain = scene.gain?.(top + row * step, step > 1) ?? 1
      for (let column = 0; column < width; column++) {
        const x = Math.max(0, left + column * step - (scene.shift ?? 0))
        const aside = scene.gap && holds(scene.gap, [x, top + row * step]) ? scene.gap[2] : 0
        const from = scene.bare ? 0 : ((top + row * step) * photo.width + x - aside) * 4
        const smudged = scene.smudge && holds(scene.smudge, [x, top + row * step])
        const light = gain * ((step > 1 && scene.speckle?.()) || 1)
        const noise = step > 1 ? below(5) - 2 : 0
        for (let channel = 0; channel < 3; channel++)
          data[(row * width + column) * 4 + channel] = (smudged ? 240 : source[from + channel]) * light + noise
      }
    }
    return { width, height, data: new Uint8Array(data.buffer) }
  }
  const sightings: Sighting[] = []
  const pipeline = new Pipeline(
    { part: async (_, region) => (looks++, drawn(region, 1)), photo: async () => null },
    new Watcher({ ...networks, ...replaced }, pieces),
    { photoWanted: () => undefined, see: (one) => sightings.push(one) }
  )
  return async (frames: number, sceneAt: (frame: number) => Scene = () => ({}), gapMs = 0) => {
    let progress
    ;[time, looks] = [time + gapMs, 0]
    for (const frame of range(frames)) {
      scene = sceneAt(frame)
      const picture = { width: photo.width, height: photo.height }
      progress = await pipeline.push({
        time: (time += 50),
        ...drawn([0, 0, photo.width, photo.height], shrink),
        picture
      })
    }
    const last = sightings.at(-1)!
    return { ...last, ...progress, looks, ids: last.tracks.map(({ id }) => id) }
  }
}

test('dice that lay there from the first have no arrival, and a still table is not read again', async () => {
  const film = await camera()
  const { dice, tracks } = await film(30)
  expect(dice).toHaveLength(6)
  expect(tracks.filter(({ arrival }) => arrival)).toEqual([])
  expect(await film(60)).toMatchObject({ looks: 0, idle: true })
})

test('a die that is held still on its corner is called cocked', async () => {
  const { dice, sure } = await (await camera({}, 'cornered-greed'))(30)
  expect(dice.map(({ doubt }) => doubt)).toEqual([undefined, undefined, undefined, undefined, 'unclear'])
  expect(sure).toBe(false)
})

test.each<[string, (frame: number) => Scene]>([
  ['rolling bands of light', (frame) => ({ gain: (row) => 1 + 0.08 * Math.sin(row / 25 + frame) })],
  ['hunting exposure', (frame) => ({ gain: () => 0.85 + 0.15 * Math.cos(frame / 2) })],
  ['a shaking table', (frame) => ({ shift: 4 * (frame % 2) })]
])('through %s the dice stay the same dice', async (_, sceneAt) => {
  const film = await camera()
  const { ids } = await film(15)
  expect(await film(25, sceneAt)).toMatchObject({ ids, settled: true })
})

test('dice that come under the hard bands of a dimmed lamp are found at rest, and stay the same dice', async () => {
  const film = await camera()
  const banded = (frame) => ({ gain: (row) => 0.8 + 0.25 * Math.tanh(4 * Math.sin(row / 8 + frame * 2.5)) })
  await film(20, (frame) => ({ ...banded(frame), bare: true }))
  const { dice, ids } = await film(15, banded)
  expect(dice.map(({ face }) => face).sort()).toEqual([...labels.greed].sort())
  expect(await film(25, banded)).toMatchObject({ ids, dice: { length: 6 } })
})

test.each<[string, (frame: number) => number]>([
  ['is knocked', () => 48],
  ['drifts', (frame) => 2 * frame]
])('when the camera %s the dice stay the same dice, and their boxes follow', async (_, shiftAt) => {
  const film = await camera()
  const before = await film(15)
  const after = await film(25, (frame) => ({ shift: shiftAt(frame) }))
  expect(after.ids).toEqual(before.ids)
  for (const [at, { box }] of after.dice.entries())
    expect(Math.abs(box[0] - before.dice[at].box[0] - 48)).toBeLessThan(5)
})

test('one frame that is shifted, as a torn one can be, moves no box', async () => {
  const film = await camera()
  const { dice } = await film(15)
  // Amid other change, since a frame that changes suddenly is passed over anyway.
  const sceneAt = (frame: number) => ({ smudge: [0, 560 + 20 * frame, 1280, 60], shift: frame === 3 ? 24 : 0 })
  const boxes = (await film(4, sceneAt)).tracks.map(({ reading }) => reading.box)
  expect(boxes.sort()).toEqual(dice.map(({ box }) => box).sort())
})

test('dice are gone when the table is bare, and those that then come to new places arrive', async () => {
  const film = await camera()
  await film(5)
  expect((await film(20, () => ({ bare: true }))).dice).toEqual([])
  const { tracks } = await film(20, () => ({ shift: 44 }))
  expect(tracks.map(({ arrival }) => Boolean(arrival))).toEqual(range(6).map(() => true))
})

/** The dice have just jumped to a shift of 44, on a table that was bare. */
async function afterSharpMotion() {
  const film = await camera()
  await film(5)
  await film(20, () => ({ bare: true }))
  await film(2, (frame) => ({ shift: 150 - 106 * frame }))
  return film
}

test('dice that stop dead are read while the camera may only have stalled, and count once it has not', async () => {
  const film = await afterSharpMotion()
  expect(await film(8, () => ({ shift: 44 }))).toMatchObject({ looks: 1, dice: [] })
  expect((await film(1, () => ({ shift: 44 }))).dice).toHaveLength(6)
})

test('the table has not settled while dice still rock, however long they take', async () => {
  const film = await camera({ cover: async (_, width, height) => new Float32Array((width * height) / 2).fill(-9) })
  await film(10, () => ({ bare: true }))
  expect(await film(25, (frame) => ({ shift: 20 * (frame % 2) }))).toMatchObject({ dice: [], settled: false })
  expect(await film(20)).toMatchObject({ dice: expect.objectContaining({ length: 6 }), settled: true })
})

test('dice whose look never keeps still are at rest once they are read alike twice', async () => {
  const film = await camera({ cover: async (_, width, height) => new Float32Array((width * height) / 2).fill(-9) })
  await film(10, () => ({ bare: true }))
  const { below } = seeded(2)
  const stripes = range(20).map(() => range(200).map(() => 0.2 + 0.8 * below(2)))
  // Each look lasts two glimpses, which the smudge tells from a repeated frame.
  const faces = new Map()
  for (const frame of range(40)) {
    const gain = (row, isGlimpse) => (isGlimpse ? stripes[frame >> 1][row >> 3] : 1)
    const { tracks } = await film(1, () => ({ gain, smudge: [40 * (frame % 2), 0, 40, 40] }))
    for (const { id, reading } of tracks) faces.set(id, reading.face)
  }
  expect([...faces.values()].sort()).toEqual([...labels.greed].sort())
})

test('dice that are found in their places and never come to rest are reported as restless', async () => {
  const film = await camera({ cover: async (_, width, height) => new Float32Array((width * height) / 2).fill(-9) })
  await film(10, () => ({ bare: true }))
  const { below } = seeded(3)
  const speckled = () => ({ speckle: () => 0.1 + 0.9 * below(2) })
  expect((await film(15, speckled)).restlessSince).toBeUndefined()
  expect(await film(25, speckled)).toMatchObject({ tracks: [], restlessSince: expect.any(Number) })
  const calm = await film(20)
  expect([calm.dice.length, calm.restlessSince]).toEqual([6, undefined])
})

test('dice that a stalled camera caught in the air leave no track', async () => {
  const film = await afterSharpMotion()
  expect(await film(6, () => ({ shift: 44 }))).toMatchObject({ looks: 1, tracks: [] })
  expect((await film(1, () => ({ bare: true }))).tracks).toEqual([])
})

test('a sure first look that was wrong is outvoted once the table is quiet', async () => {
  const { skim } = await loadNetworks()
  let misreads = false
  const film = await camera({
    async skim(crops) {
      const opinions = await skim(crops)
      return misreads
        ? opinions.map((one) => (one.die.none < 0.5 ? { ...one, die: { none: 0, $: 1 } } : one))
        : opinions
    }
  })
  const faces = ({ dice }) => dice.map(({ face }) => face)
  const truth = faces(await film(15))
  await film(20, () => ({ bare: true }))
  misreads = true
  const atFirst = faces(await film(13, () => ({ shift: 44 })))
  expect(atFirst).toHaveLength(6)
  expect(atFirst).not.toEqual(truth)
  expect(faces(await film(25, () => ({ shift: 44 })))).toEqual(truth)
})

test('plain dice are skimmed as they land, and the reader sees each once the table is quiet', async () => {
  const { judge } = await loadNetworks()
  let cropsRead = 0
  const film = await camera({ judge: (crops) => ((cropsRead += crops.length), judge(crops)) })
  await film(20, () => ({ bare: true }))
  expect((await film(13)).dice.filter(({ sure }) => sure)).toHaveLength(6)
  expect(cropsRead).toBeLessThan(4)
  const { tracks } = await film(20)
  expect(tracks.map(({ looks }) => looks)).toEqual(range(6).map(() => 2))
  expect(cropsRead).toBeGreaterThanOrEqual(6)
})

test('a die whose first box took in its neighbour gets its own when the neighbour is found', async () => {
  const truth = (await (await camera())(25)).dice
  const [first, neighbour] = [truth[0].box, least(truth.slice(1), ({ box }) => gap(box, truth[0].box))!.box]
  const { find } = Search.prototype
  vi.spyOn(Search.prototype, 'find').mockImplementationOnce(async function (...search) {
    const found = (await find.apply(this, search)).filter(({ box }) => gap(box, neighbour) > 0.5)
    return found.map((one) => (gap(one.box, first) < 0.5 ? { ...one, box: grown(first, gap(first, neighbour)) } : one))
  })
  const { dice } = await (await camera())(40)
  expect(dice.map(({ face, sure }) => [face, sure])).toEqual(truth.map(({ face }) => [face, true]))
  expect(dice[0].box[2] / first[2]).toBeCloseTo(1, 0)
})

test('dice that are found again just as they lay never left', async () => {
  const film = await camera()
  const { ids } = await film(15)
  await film(20, () => ({ bare: true }))
  expect((await film(20)).ids).toEqual(ids)
})

test.each([
  ['only uncovered', { flew: 0.1, slammed: 0.1, placed: 0.8 }, 6],
  ['thrown there', { flew: 0.98, slammed: 0.01, placed: 0.01 }, 0]
])('dice that look just as others did two seconds ago, and were %s', async (_, ways, sameDice) => {
  const film = await camera({ explain: async (clips) => clips.map(() => ways) })
  const { ids } = await film(15)
  await film(40, () => ({ bare: true }))
  const after = await film(20)
  expect(after.dice).toHaveLength(6)
  expect(after.ids.filter((id) => ids.includes(id))).toHaveLength(sameDice)
})

test('dice that fly back to all but the same places within a second are new dice', async () => {
  const film = await camera({
    explain: async (clips) => clips.map(() => ({ flew: 0.98, slammed: 0.01, placed: 0.01 }))
  })
  const { ids } = await film(15)
  await film(16, () => ({ bare: true }))
  const after = await film(20, () => ({ shift: 4 }))
  expect(after.dice).toHaveLength(6)
  expect(after.ids.filter((id) => ids.includes(id))).toEqual([])
})

test('a die that is lost to a spoilt frame while the table is searched is found again', async () => {
  const counts = []
  for (const spoilt of [17, 18, 19]) {
    const film = await camera()
    await film(20, () => ({ bare: true }))
    const sceneAt = (frame: number) => (frame === spoilt ? { gap: [780, 415, 140, 130] } : {})
    counts.push((await film(35, sceneAt)).dice.length)
  }
  expect(counts).toEqual([6, 6, 6])
})

test('a die that is spoilt at first sight is read from later frames', async () => {
  const [x, y, width, height] = (await (await camera())(10)).dice[0].box
  const film = await camera()
  const spoilt = await film(6, () => ({ smudge: [x + 12, y + 8, width - 24, height - 26] }))
  expect(spoilt.dice.filter(({ sure }) => sure)).toHaveLength(5)
  expect((await film(20)).dice[0]).toMatchObject({ face: '$', sure: true })
})

/** A camera whose reader and skimmer can be made to give every crop the same chances. */
async function riggedCamera(otherNetworks = {}) {
  const { judge, skim } = await loadNetworks()
  const reader: { says?: Record<string, number> } = {}
  const rigged = (network) => async (crops) =>
    (await network(crops)).map((opinion) => ({ ...opinion, die: reader.says ?? opinion.die }))
  return { reader, film: await camera({ judge: rigged(judge), skim: rigged(skim), ...otherNetworks }) }
}

async function riggedCameraOnADie() {
  const { film, reader } = await riggedCamera()
  const { tracks } = await film(15)
  return { film, reader, die: tracks.find(({ reading }) => 'face' in reading && reading.face === '$')! }
}

const sureFacesIn = ({ dice }) => dice.map(({ face, sure }) => sure && face)

/** The table is bare again, after six dice that were in focus. While `reader.errs`, every die is surely a D. */
async function cameraThatKnowsItsFocus() {
  const { judge, skim } = await loadNetworks()
  const reader = { errs: false }
  const erring = (network) => async (crops) =>
    (await network(crops)).map((one) => (reader.errs && one.die.none < 0.5 ? { ...one, die: { none: 0, D: 1 } } : one))
  const film = await camera({ judge: erring(judge), skim: erring(skim) })
  const truth = sureFacesIn(await film(25))
  await film(20, () => ({ bare: true }))
  return { film, reader, truth }
}

test('a sure look that is out of focus does not shake a sharp one', async () => {
  const { film, reader, truth } = await cameraThatKnowsItsFocus()
  await film(13, () => ({ shift: 44 }))
  reader.errs = true
  const after = await film(25, () => ({ shift: 44, blurred: true }))
  expect(after.tracks.filter(({ looks }) => looks < 2)).toEqual([])
  expect(sureFacesIn(after)).toEqual(truth)
})

test('dice that land out of focus are read again when it comes back, though the reader was sure', async () => {
  const { film, reader, truth } = await cameraThatKnowsItsFocus()
  reader.errs = true
  const { tracks } = await film(30, () => ({ shift: 44, blurred: true }))
  expect(tracks.map(({ reading, awaitsFocus }) => [reading.face, awaitsFocus])).toEqual(range(6).map(() => ['D', true]))
  reader.errs = false
  expect(sureFacesIn(await film(10, () => ({ shift: 44 })))).toEqual(truth)
})

test('a camera that stays out of focus is not read for ever', async () => {
  const { film } = await cameraThatKnowsItsFocus()
  await film(140, () => ({ shift: 44, blurred: true }))
  expect(await film(10, () => ({ shift: 44, blurred: true }))).toMatchObject({ looks: 0, idle: true })
})

test('a find that is no piece does not bring back the die that lay there, whatever face it leans to', async () => {
  const { film, reader, die } = await riggedCameraOnADie()
  const [x, y, width, height] = die.reading.box
  reader.says = { none: 0.9999, $: 0.0001 }
  const { tracks } = await film(20, () => ({ smudge: [x + 4, y + 4, width - 8, height - 8] }))
  expect(tracks.filter(({ id, status }) => id === die.id && status === 'lying')).toEqual([])
})

test('a die that is found again as it lay is no longer hidden, though the reader now doubts it', async () => {
  const { film, reader, die } = await riggedCameraOnADie()
  reader.says = { none: 0, D: 0.6, G: 0.4 }
  const [x, y, width, height] = die.reading.box
  const { tracks } = await film(20, () => ({ smudge: [x, y, width, height * 0.37] }))
  expect(tracks.find(({ id }) => id === die.id)).toMatchObject({ status: 'lying', reading: { face: '$', sure: true } })
})

test.each([
  ['flew in are perhaps dice', { flew: 0.98, slammed: 0.01, placed: 0.01 }, 6],
  ['were put there are none', { flew: 0.1, slammed: 0.1, placed: 0.8 }, 0]
])('plain shapes that the reader refuses, and that %s', async (_, ways, count) => {
  const { film, reader } = await riggedCamera({ explain: async (clips) => clips.map(() => ways) })
  reader.says = { none: 0.99999, D: 0.00001 }
  await film(10, () => ({ bare: true }))
  expect((await film(25)).tracks.map(({ reading }) => reading.doubt)).toEqual(range(count).map(() => 'presence'))
})

test('a die that lands almost where another lay is read, though that place is still marked as a hand', async () => {
  const table: { marked?: number[] } = {}
  const cover = async (_, width, height) =>
    Float32Array.from(range((width * height) / 2), (at) => {
      const place = [at % (width / 2), Math.floor(at / (width / 2))].map((cell) => (cell + 0.5) * 4 * SHRINK)
      return table.marked && holds(table.marked, place) ? 9 : -9
    })
  const { film, reader } = await riggedCamera({ cover })
  const [x, y, width, height] = (await film(15)).dice[0].box
  table.marked = [0, y, x + width / 3, height]
  await film(35, () => ({ bare: true }))
  reader.says = { none: 0, G: 1 }
  const { dice } = await film(20, () => ({ shift: Math.round(width / 4) }))
  expect(dice.map(({ face }) => face)).toEqual(range(6).map(() => 'G'))
})

test.each([
  ['are new dice if they plainly flew', { flew: 0.98, slammed: 0.01, placed: 0.01 }, 0],
  ['are the same dice if they were only uncovered', { flew: 0.1, slammed: 0.1, placed: 0.8 }, 6]
])('dice that a hand leaves just beside the places of their twins %s', async (_, ways, sameDice) => {
  // In so coarse a glimpse, a die that lies a little aside looks just as it did.
  const [table, shrink] = [{ isCovered: false }, 2 * SHRINK]
  const networks = {
    cover: async (_, width, height) =>
      Float32Array.from(range((width * height) / 2), (at) => {
        const place = [at % (width / 2), Math.floor(at / (width / 2))].map((cell) => (cell + 0.5) * 4 * shrink)
        return table.isCovered && boxes.some((box) => holds(grown(box, 0.3), place)) ? 9 : -9
      }),
    explain: async (clips) => clips.map(() => ways)
  }
  const film = await camera(networks, 'greed', 'greed', shrink)
  const { ids, dice } = await film(15)
  const boxes = dice.map(({ box }) => box)
  table.isCovered = true
  await film(40, () => ({ bare: true }))
  table.isCovered = false
  const after = await film(20, () => ({ shift: Math.round(Math.max(...boxes.flatMap((box) => box.slice(2))) * 0.18) }))
  expect(after.dice).toHaveLength(6)
  expect(after.ids.filter((id) => ids.includes(id))).toHaveLength(sameDice)
})

test('a die whose look changes little by little stays the same die, though it is misread', async () => {
  const { film, reader, die } = await riggedCameraOnADie()
  const [x, y, width, height] = die.reading.box
  reader.says = { none: 0, D: 1 }
  const { ids } = await film(50, (frame) => ({ smudge: [x, y, width, (height * Math.min(frame, 40)) / 80] }))
  expect(ids).toContain(die.id)
  expect(ids).toHaveLength(6)
})

test('after a break in the picture, dice in new places belong to a new view and have no arrival', async () => {
  const film = await camera()
  const before = await film(10)
  const after = await film(15, () => ({ shift: 60 }), 5000)
  expect(after.viewBegan).toBeGreaterThan(before.viewBegan)
  expect(after.dice.length).toBeGreaterThanOrEqual(5)
  expect(after.tracks.filter(({ arrival }) => arrival)).toEqual([])
})

test('dice that come during a short break are not taken to have flown', async () => {
  const flew = async (gapMs: number) => {
    const film = await camera()
    await film(10, () => ({ bare: true }))
    const { tracks } = await film(15, () => ({}), gapMs)
    return tracks.map(({ arrival }) => [arrival!.clearOfHands, 'ways' in arrival!])
  }
  expect(await flew(0)).toEqual(range(6).map(() => [1, true]))
  expect(await flew(2000)).toEqual(range(6).map(() => [0, false]))
})

test('dice that are marked as a hand, and whose look wavers, are read once they have kept their places', async () => {
  const film = await camera({
    cover: async (_, width, height) =>
      new Float32Array((width * height) / 2).fill(-9).fill(9, (width * height) / 16, (width * height) / 5)
  })
  await film(10, () => ({ bare: true }))
  expect((await film(50, (frame) => ({ shift: 4 * (frame % 2) }))).dice).toHaveLength(6)
})

test('a piece that a hand hid as it let go is no longer touched when it is found again', async () => {
  const hand = { isEverywhere: false }
  const film = await camera({
    cover: async (_, width, height) =>
      new Float32Array((width * height) / 2).fill(-9).fill(hand.isEverywhere ? 9 : -9, 0, (width * height) / 4)
  })
  const { ids } = await film(15)
  hand.isEverywhere = true
  const touched = await film(2, (frame) => ({ smudge: [0, 0, 60 + 60 * frame, 100] }))
  expect(touched.tracks.every(({ touchedByHand }) => touchedByHand)).toBe(true)
  hand.isEverywhere = false
  await film(4, () => ({ bare: true }))
  const after = await film(15, () => ({ shift: 14 }))
  expect(after.ids).toEqual(ids)
  expect(after.tracks.filter(({ touchedByHand }) => touchedByHand)).toEqual([])
})

test('marbled dice are read once their pips have been highlighted', async () => {
  const film = await camera({}, 'marbled-lightest', 'pips')
  const { dice } = await film(40)
  expect(sureFacesIn({ dice })).toEqual(['1', '2', '3', '4', '5', '6'])
})

test('dice that are not yet known to be at rest are not reported, and the window is told to hurry', async () => {
  const film = await camera()
  await film(15, () => ({ bare: true }))
  const frames = []
  for (let frame = 0; frame < 14; frame++) frames.push(await film(1))
  const landing = frames.filter(({ landing }) => landing)
  expect(new Set(landing.map(({ dice }) => dice.length))).toEqual(new Set([0]))
  expect(frames.at(-1)).toMatchObject({ landing: false, dice: { length: 6 } })
})
