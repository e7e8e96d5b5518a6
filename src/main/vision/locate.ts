import { gap, shareInside, sizeOf } from '../../protocol/geometry'
import { type Box, MOST_PIECES } from '../../protocol/reading'
import { itemAt, mean, median, sum, without } from '../../util/lists'
import { contrastIn } from './contrast'
import { type Candidate, CLEARLY_FOUND, FAINTEST, findsInWhole, findsNear, type Kind } from './finds'
import type { Networks } from './networks'
import type { Pyramid } from './pyramid'

const PLAIN = 0.7
const ENOUGH_FOR_A_SIZE = 2
const UNCERTAIN = [0.25, 0.62] as const
/** With this many plain finds for each uncertain one, the view is good, and only those few need a second look. */
const PLAIN_FOR_EACH_UNCERTAIN = 5
const USUAL_SIDE = 640
const COARSE_SIDE = 256
/** Whether a close-up's piece is found at all can turn on the scale, so these are tried when no other has found one. */
const SPARE_SIDES = [180, 360]
/** A pass this small costs about a millisecond, so a close-up has several, at these multiples of the best scale. */
const CLOSE_UP = { side: 320, zooms: [0.75, 0.87, 1, 1.2, 1.45] }
const FINEST_SIDE = 1600
/** The locator is best with dice of this many pixels, and cards 2.6 times as large. */
const BEST_SIZE = 32
const SMALL_SIZE = 19
const LARGE_SIZE = 64
/** Between the centres of the outer two of three touching dice, in widths of a box. */
const ROOM_FOR_A_DIE = [1.1, 1.9] as const

/** Of 1,960 dice on calibration tables and real trays, none had under 0.3 of the contrast of the fainter of two others. */
const BARE_TABLE = 0.25

/** How large a die would be, to suit the locator as well. A low stack seen level is wide, and still has few pixels. */
export const dieSize = ({ kind, box }: Candidate): number =>
  kind === 'chip' ? Math.sqrt(box[2] * box[3]) : sizeOf(box) / (kind === 'card' ? 2.6 : 1)

/** Two finds nearer than this, in widths of the piece, are one piece. Chips and cards can overlap; dice cannot. */
const SAME_PIECE: Record<Kind, number> = { die: 0.42, card: 0.2, chip: 0.25 }

function samePiece(one: Candidate, other: Candidate): boolean {
  const alike = one.kind === other.kind && Math.abs(Math.log2(sizeOf(other.box) / sizeOf(one.box))) < 1
  return alike && gap(other.box, one.box) < SAME_PIECE[one.kind]
}

/** From a low view, a die is this near the one in front of it. On rendered huddles, 9 in 10 of such pairs are two dice. */
const ONE_BEHIND_ANOTHER = { gap: 0.28, score: 0.5 }

const areTwoDice = (one: Candidate, other: Candidate): boolean =>
  one.kind === 'die' &&
  Math.min(one.score, other.score) > ONE_BEHIND_ANOTHER.score &&
  gap(one.box, other.box) > ONE_BEHIND_ANOTHER.gap

function distinct(candidates: Candidate[]): Candidate[] {
  const kept: Candidate[] = []
  for (const one of candidates.sort((a, b) => b.score - a.score))
    if (kept.length < MOST_PIECES && !kept.some((other) => samePiece(one, other) && !areTwoDice(one, other)))
      kept.push(one)
  return kept
}

const scoreIn = (found: Candidate[], one: Candidate): number =>
  Math.max(FAINTEST / 2, ...found.filter((other) => samePiece(one, other)).map(({ score }) => score))

const agreed = (...passes: Candidate[][]): Candidate[] =>
  distinct(passes.flat()).map((one) => ({ ...one, score: mean(passes.map((found) => scoreIn(found, one))) }))

/**
 * A piece of the table's colour has a different box at each scale, and their mean is nearer the truth than any one.
 * A die that only one pass found stays, for the reader to judge.
 */
export function consensusOf(passes: Candidate[][]): Candidate[] {
  const meanBoxOf = (one: Candidate): Box => {
    const same = passes.flatMap(
      (found) => found.find((other) => samePiece(one, other) && !areTwoDice(one, other)) ?? []
    )
    const total = sum(same.map(({ score }) => score))
    return one.box.map((_, at) => sum(same.map(({ box, score }) => score * itemAt(box, at))) / total) as Box
  }
  const scoreOf = ({ kind, score }: Candidate): number => (kind === 'die' ? Math.max(FAINTEST, score) : score)
  return agreed(...passes).map((one) => ({ ...one, box: meanBoxOf(one), score: scoreOf(one) }))
}

/** The locator can pass over a die wedged between two others, so each such space that is not bare is offered to the reader. */
export function withWedgedDice(pyramid: Pyramid, found: Candidate[]): Candidate[] {
  const dice = found.filter(({ kind, score }) => kind === 'die' && score > CLEARLY_FOUND).map(({ box }) => box)
  const contrastOf = (box: Box): number => contrastIn(pyramid, box)
  const spaces = dice
    .flatMap((one, index) => dice.slice(index + 1).map((other) => [one, other] as const))
    .filter(([one, other]) => gap(one, other) > ROOM_FOR_A_DIE[0] && gap(one, other) < ROOM_FOR_A_DIE[1])
    .map(([one, other]) => ({ one, other, box: one.map((value, at) => (value + itemAt(other, at)) / 2) as Box }))
    .filter(({ box }) => dice.every((die) => gap(box, die) > ROOM_FOR_A_DIE[0] / 2))
    .filter(({ one, other, box }) => contrastOf(box) >= BARE_TABLE * Math.min(contrastOf(one), contrastOf(other)))
  return distinct([...found, ...spaces.map(({ box }): Candidate => ({ kind: 'die', box, score: FAINTEST / 2 }))])
}

/** Length over breadth, and over a usual die's size. A low view makes one die tall, and never wide. */
const TWO_IN_ONE_BOX = { across: 1.25, down: 1.65, overUsual: 1.45 }

const isOblong = ([, , width, height]: Box): boolean =>
  width > TWO_IN_ONE_BOX.across * height || height > TWO_IN_ONE_BOX.down * width

function halvesOf([x, y, width, height]: Box): Box[] {
  return [0, 1].map((half) =>
    width > height ? [x + (half * width) / 2, y, width / 2, height] : [x, y + (half * height) / 2, width, height / 2]
  )
}

/** Two dice that touch squarely can get one box. `sizes` are those of dice that were seen alone on this table. */
export function withPairsParted(found: Candidate[], sizes: readonly number[]): Candidate[] {
  if (sizes.length < ENOUGH_FOR_A_SIZE) return found
  const longestDie = TWO_IN_ONE_BOX.overUsual * median(sizes)
  const pairs = found.filter(({ kind, box }) => kind === 'die' && sizeOf(box) > longestDie && isOblong(box))
  const singles = without(found, pairs)
  const halves = pairs.flatMap((pair) => halvesOf(pair.box).map((box) => ({ ...pair, box })))
  return [...singles, ...halves.filter((half) => !singles.some((one) => samePiece(one, half)))]
}

export const locateOnce = async (
  networks: Networks,
  pyramid: Pyramid,
  kinds: readonly Kind[],
  scale: number
): Promise<Candidate[]> => distinct(await findsInWhole(networks, pyramid, kinds, scale))

const foundAgainAt = async (
  networks: Networks,
  pyramid: Pyramid,
  one: Candidate,
  scale: number
): Promise<Candidate[]> => (await findsNear(networks, pyramid, one, scale)).filter((other) => samePiece(one, other))

/** A real piece is found at a second scale too. A shadow or a side face seldom is. */
async function withSecondLook(
  networks: Networks,
  pyramid: Pyramid,
  kinds: readonly Kind[],
  found: Candidate[],
  scale: number
): Promise<Candidate[]> {
  const uncertain = found.filter(({ score }) => score > UNCERTAIN[0] && score < UNCERTAIN[1])
  if (uncertain.length * PLAIN_FOR_EACH_UNCERTAIN > found.filter(({ score }) => score > PLAIN).length)
    return agreed(found, await locateOnce(networks, pyramid, kinds, scale))
  const checked = found.filter((one) => !uncertain.includes(one))
  for (const one of uncertain) checked.push(...agreed([one], await foundAgainAt(networks, pyramid, one, scale)))
  return checked
}

/** Each costs a small pass of the locator. */
const MOST_FAINT_DICE = 4

/** Gives each of the few likeliest faint dice its find at another scale, if it is clear there. */
export async function withFaintDiceSought(
  networks: Networks,
  pyramid: Pyramid,
  found: Candidate[],
  scale: number
): Promise<Candidate[]> {
  const faint = found.filter(({ kind, score }) => kind === 'die' && score < CLEARLY_FOUND).slice(0, MOST_FAINT_DICE)
  const again: Candidate[] = []
  for (const one of faint) again.push(...(await foundAgainAt(networks, pyramid, one, scale)))
  return distinct([...found, ...again.filter(({ score }) => score > CLEARLY_FOUND)])
}

/** Everything that may be a piece. One pass serves a clear, usual view; other sizes and uncertain finds get more. */
export async function locate(
  networks: Networks,
  pyramid: Pyramid,
  kinds: readonly Kind[],
  thorough: boolean
): Promise<Candidate[]> {
  const side = Math.max(pyramid.width, pyramid.height)
  const pass = (scale: number): Promise<Candidate[]> => locateOnce(networks, pyramid, kinds, scale)
  async function passes(scales: readonly number[]): Promise<Candidate[][]> {
    const each: Candidate[][] = []
    for (const scale of scales) each.push(await pass(scale))
    return each
  }
  const typicalSize = (found: Candidate[]): number =>
    median(found.filter(({ score }) => score > CLEARLY_FOUND).map(dieSize))
  const [usual, finest] = [Math.min(USUAL_SIDE / side, 1.5), Math.min(FINEST_SIDE / side, 2)]
  const first = await pass(usual)
  const plain = first.filter((one) => one.score > PLAIN && dieSize(one) * usual < LARGE_SIZE * 0.8)
  // Pieces on one table are of a size, so several of the usual size rule out any that this pass is too fine for.
  const coarse = plain.length >= ENOUGH_FOR_A_SIZE ? [] : await pass(COARSE_SIDE / side)
  const large = coarse.filter((one) => dieSize(one) * usual > LARGE_SIZE * 0.8)
  let seen = distinct([...first, ...large])
  const lastResorts = [[Math.min(usual * 2, finest), COARSE_SIDE / 2 / side], SPARE_SIDES.map((spare) => spare / side)]
  for (const scales of thorough ? lastResorts : [])
    if (!typicalSize(seen)) seen = distinct([...seen, ...(await passes(scales)).flat()])
  // A large die's pips can pass for small dice, and would outnumber it.
  const whole = seen.filter(
    (one) =>
      !seen.some(
        (other) =>
          other.score > CLEARLY_FOUND &&
          sizeOf(one.box) < sizeOf(other.box) / 3 &&
          other.kind !== 'card' &&
          shareInside(one.box, other.box) > 0.9
      )
  )
  const size = typicalSize(whole)
  if (!size) return seen
  const suits = size * usual >= SMALL_SIZE && size * usual <= LARGE_SIZE
  const scale = suits ? usual : Math.min(BEST_SIZE / size, finest)
  const otherScale = scale * (size * scale > BEST_SIZE * 0.9 ? 0.78 : 1.25)
  const found =
    !suits && scale * side < CLOSE_UP.side
      ? consensusOf(await passes(CLOSE_UP.zooms.map((zoom) => zoom * scale)))
      : await withSecondLook(networks, pyramid, kinds, suits ? first : await pass(scale), otherScale)
  const outOfRange = seen.filter(
    (one) => dieSize(one) * scale > LARGE_SIZE * 1.3 || dieSize(one) * scale < SMALL_SIZE * 0.7
  )
  return withWedgedDice(
    pyramid,
    distinct([...found, ...outOfRange]).filter(({ score }) => score >= FAINTEST)
  )
}
