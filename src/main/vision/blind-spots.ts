import type { PieceSet } from '../../core/pieces'
import { centreOf, gap, holds, sizeOf } from '../../protocol/geometry'
import { itemAt, median, sum } from '../../util/lists'
import { crop } from './crops'
import type { Networks } from './networks'
import type { Pyramid } from './pyramid'
import { bytesOf } from './resampling'
import { isPresent, type Verdict, weigh } from './verdict'

/** Under this many pixels, a picture cannot show a throw with dice large enough to read. */
export const SMALLEST_PICTURE = 200
/** A step in brightness between neighbours, in a small copy of the picture, that bare cloth or wood seldom makes. */
const EDGE = 48
const FEWEST_EDGES = 12
const PLAINLY_FOUND = 0.5
const ILLEGIBLE = 0.2
/** When a flip mends only one piece, the others must gain this much in `clearness` between them. */
const PLAINLY_CLEARER = 10
/** On the calibration tables, about half of such finds are dice. Its gap from the others is in widths. */
const FAINT_DIE = { presence: 0.1, sizeWithin: 1.33, gap: 0.7 }
/** With this score from the locator, a find that the reader refuses may still be a piece, such as a die with an emblem. */
const PLAINLY_SHAPED = 0.7

/** Whether anything at all stands out. If it does and nothing was found, a piece of an unknown kind may have been missed. */
export function hasAnythingOnIt(pyramid: Pyramid): boolean {
  const { pixels } = pyramid.level(160 / Math.max(pyramid.width, pyramid.height))
  const [data, cols] = [bytesOf(pixels), pixels.width]
  let edges = 0
  for (let at = 1; at + 8 < data.length; at += 4)
    if ((at >> 2) % cols < cols - 2 && Math.abs(itemAt(data, at) - itemAt(data, at + 8)) > EDGE) edges++
  return edges >= FEWEST_EDGES
}

/** Whether something that was passed over is of the size of this table's dice, and lies clear of them. */
export function hasFaintDie(verdicts: readonly Verdict[]): boolean {
  const finds = verdicts.filter(({ candidate }) => candidate.kind === 'die')
  const dice = finds.filter(isPresent).map(({ candidate }) => candidate.box)
  const usual = median(dice.map(sizeOf))
  return finds.some(
    ({ candidate: { box, score }, presence }) =>
      (presence > FAINT_DIE.presence || score > PLAINLY_SHAPED) &&
      Math.max(sizeOf(box) / usual, usual / sizeOf(box)) < FAINT_DIE.sizeWithin &&
      dice.every((die) => gap(die, box) > FAINT_DIE.gap)
  )
}

/** Where the locator only just found each die, it may well have passed over another. */
export function wereBarelyFound(verdicts: readonly Verdict[]): boolean {
  const dice = verdicts.filter((verdict) => verdict.candidate.kind === 'die' && isPresent(verdict))
  return dice.length > 0 && dice.every(({ candidate }) => candidate.score < PLAINLY_FOUND)
}

/** Whether the locator was plainly sure of a chip that was then passed over. It can box half of a wide stack, which cannot be counted. */
export function hasUncountedChip(verdicts: readonly Verdict[]): boolean {
  const pieces = verdicts.filter(isPresent).map(({ candidate }) => candidate.box)
  return verdicts.some(
    ({ candidate: { kind, box, score } }) =>
      kind === 'chip' && score > PLAINLY_SHAPED && !pieces.some((piece) => holds(piece, centreOf(box)))
  )
}

const clearness = ({ confidence }: Verdict): number => -Math.log(1.00001 - confidence)

/** Whether most of the cards or letters that could not be read can be once they are flipped. */
export async function looksMirrored(
  networks: Networks,
  pyramid: Pyramid,
  verdicts: readonly Verdict[],
  pieces: PieceSet
): Promise<boolean> {
  const written = verdicts.filter(
    ({ candidate: { kind, score } }) => score > PLAINLY_FOUND && (kind === 'card' || pieces === 'greed')
  )
  const unread = written.filter(({ doubt }) => doubt)
  const judged = async (some: readonly Verdict[], mirrored: boolean): Promise<Verdict[]> => {
    const crops = some.map(({ candidate }) => crop(pyramid, candidate, { degrees: 0, zoom: 1, mirrored }))
    const opinions = await networks.judge(crops)
    return some.map(({ candidate }, at) => weigh(candidate, [itemAt(opinions, at)], pieces, {}, pyramid))
  }
  const flipped = await judged(unread, true)
  const mended = unread.filter((_, at) => !itemAt(flipped, at).doubt)
  if (mended.length <= unread.length / 2) return false
  // Most letters read the same both ways, so one that is illegible until it is flipped must be enough.
  if (mended.length >= Math.min(2, written.length) || mended.some(({ confidence }) => confidence < ILLEGIBLE))
    return true
  const rest = written.filter(({ doubt }) => !doubt)
  const [asSeen, asFlipped] = [await judged(rest, false), await judged(rest, true)]
  return sum(asFlipped.map(clearness)) - sum(asSeen.map(clearness)) > PLAINLY_CLEARER
}
