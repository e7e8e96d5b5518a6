import DOUBT from '../../../models/doubt.json'
import { CARD_COLOURS, CARD_NUMBERS, type CardColour, type Face, GREED_FACES, PIP_FACES } from '../../core/pieces'
import { type PictureSize, sizeOf } from '../../protocol/geometry'
import type { Box, CardReading, ChipReading, DieReading, Pieces } from '../../protocol/reading'
import { itemAt, mean, sum } from '../../util/lists'
import { hasNoColour } from './ink'
import { type Candidate, type Kind, PLAINLY_SEEN } from './finds'
import type { Opinion } from './networks'
import type { Taught } from './taught'

const UNCLEAR = 0.6
export const PRESENT = 0.5
export const SURELY_PRESENT = 0.8
export const PERHAPS_PRESENT = 0.25
const PLAINLY_NOTHING = 0.001
/** Under this many pixels, a dot on a cloth is likelier than a piece. */
const SPECK = 21
/** Marks of no game are far commoner in training than on a table. A pip die may have a logo; a Greed die has no K. */
const FOREIGN_MARK_WEIGHT = { pips: 0.35, greed: 0.06 }
/** Most chips on a table lie flat, and most that the counter was trained on are stacked. */
const FLAT_CHIP_WEIGHT = 3
/** The reader cannot count, but it helps to tell a flat chip from a stack. */
const READERS_SAY_ON_FLAT = 0.36

type Chances = Record<string, number>

export interface Verdict {
  candidate: Candidate
  /** How likely it is that this is a piece of the game at all. */
  presence: number
  /** The same, from its crops alone. */
  real: number
  confidence: number
  /** How likely it is to be cocked or half hidden. */
  unclear: number
  /** How likely it is to be seen from too low. */
  low: number
  /** Whether it is a die of the other kind. */
  foreign: boolean
  chances: Chances
  /** Faces, cards or counts, the likeliest first. */
  ranked: string[]
  doubt: DieReading['doubt']
}

const cardLabel = (colour: string, number: number): string => `${colour} ${number}`

/** The stock model's chances for each mark, which sum to less than 1 by what it gives to marks of no game. */
function stockChances(kind: Kind, pieces: Pieces, opinion: Opinion): { marks: Chances; real: number } {
  if (kind === 'chip') {
    const [none = 1, flat = 0, ...stacked] = opinion.counts ?? []
    const { none: noneToReader = 1, 1: one = 0 } = opinion.chips
    const flatToReader = logit(one / (1.001 - noneToReader))
    const counts = [flat * FLAT_CHIP_WEIGHT * Math.exp(READERS_SAY_ON_FLAT * flatToReader), ...stacked]
    const total = sum(counts) || 1
    const marks = Object.fromEntries(counts.map((chance, index) => [index + 1, chance / total]))
    return { real: 1 - mean([none, noneToReader]), marks }
  }
  if (kind === 'card') {
    const cards = CARD_COLOURS.flatMap((colour) =>
      CARD_NUMBERS.map(
        (number) => [cardLabel(colour, number), (opinion.colour[colour] ?? 0) * (opinion.number[number] ?? 0)] as const
      )
    )
    return { real: sum(cards.map(([, chance]) => chance)), marks: Object.fromEntries(cards) }
  }
  const real = 1 - (opinion.die.none ?? 1)
  const faces: readonly Face[] = pieces === 'greed' ? GREED_FACES : PIP_FACES
  const ink: Chances = hasNoColour(opinion.crop) ? { Eg: 0.49, Eb: 0.51 } : opinion.ink
  const chance = (face: Face): number => (opinion.die[face.charAt(0)] ?? 0) * (ink[face] ?? 1)
  const ofTheGame = sum(faces.map(chance))
  const total = ofTheGame + (real - ofTheGame) * FOREIGN_MARK_WEIGHT[pieces === 'greed' ? 'greed' : 'pips'] || 1
  return { real, marks: Object.fromEntries(faces.map((face) => [face, chance(face) / total])) }
}

function chancesOf(kind: Kind, pieces: Pieces, opinion: Opinion, taught: Taught): { marks: Chances; real: number } {
  const stock = stockChances(kind, pieces, opinion)
  const own =
    kind === 'chip' ? undefined : taught[kind === 'card' ? 'cards' : pieces === 'greed' ? 'greed' : 'pips']?.(opinion)
  if (!own) return stock
  const blend = (a: number, b: number): number => a * (1 - own.weight) + b * own.weight
  const marks = Object.entries(stock.marks).map(([mark, chance]) => [mark, blend(chance, own.chances[mark] ?? 0)])
  return { real: blend(stock.real, 1), marks: Object.fromEntries(marks) as Chances }
}

export const logit = (chance: number): number => Math.log((chance + 1e-3) / (1.001 - chance))

/** The locator and the crop both have a say, which `npm run fit-doubt` weighs. Only the reader knows a card of this game from any other. */
function presenceOf({ kind, score, box }: Candidate, real: number): number {
  const { locator, reader, bias } = DOUBT.presence[kind]
  const smallness = Math.max(0, SPECK - sizeOf(box)) / 2
  const together = 1 / (1 + Math.exp(smallness - locator * logit(score) - reader * logit(real) - bias))
  return kind === 'card' ? Math.min(together, real) : together
}

function touchesEdge({ box: [x, y, width, height], kind }: Candidate, picture: PictureSize): boolean {
  const slack = Math.max(width, height) * 0.02
  const sides = x < slack || x + width > picture.width - slack
  const ends = y < slack || y + height > picture.height - slack
  // A die that only reaches the edge is still about as wide as it is tall.
  return kind === 'die' && ((sides && width < height * 0.85) || (ends && height < width * 0.85))
}

/** The first reason to doubt a piece that lies wholly in the picture. */
export function doubtOf(verdict: Pick<Verdict, 'candidate' | 'presence' | 'unclear' | 'confidence'>): Verdict['doubt'] {
  if (verdict.presence < SURELY_PRESENT) return 'presence'
  if (verdict.unclear > UNCLEAR) return 'unclear'
  return hasDoubtfulMark(verdict) ? 'mark' : undefined
}

export function weigh(
  candidate: Candidate,
  opinions: readonly Opinion[],
  pieces: Pieces,
  taught: Taught,
  picture: PictureSize
): Verdict {
  const views = opinions.map((opinion) => chancesOf(candidate.kind, pieces, opinion, taught))
  const marks = Object.keys(itemAt(views, 0).marks).map((mark) => ({
    mark,
    chance: mean(views.map((view) => view.marks[mark] ?? 0))
  }))
  marks.sort((a, b) => b.chance - a.chance)
  const real = mean(views.map((view) => view.real))
  const presence = presenceOf(candidate, real)
  const confidence = itemAt(marks, 0).chance
  const unclear = mean(opinions.map(({ clarity }) => clarity.unclear ?? 0))
  const doubt = touchesEdge(candidate, picture) ? 'cut-off' : doubtOf({ candidate, presence, unclear, confidence })
  const otherFaces = pieces === 'greed' ? PIP_FACES : GREED_FACES.map((face) => face.charAt(0))
  const asOtherKind = mean(opinions.map(({ die }) => sum([...new Set(otherFaces)].map((face) => die[face] ?? 0))))
  const foreign = Boolean(doubt) && asOtherKind > DOUBT.sureMark.die
  const low = mean(opinions.map(({ angle }) => angle.low ?? 0))
  const chances = Object.fromEntries(marks.map(({ mark, chance }) => [mark, chance]))
  return {
    candidate,
    presence,
    real,
    confidence,
    unclear,
    low,
    foreign,
    chances,
    ranked: marks.map(({ mark }) => mark),
    doubt
  }
}

export const hasDoubtfulMark = ({ candidate, confidence }: Pick<Verdict, 'candidate' | 'confidence'>): boolean =>
  confidence < DOUBT.sureMark[candidate.kind]

export const isPresent = ({ presence }: Verdict): boolean => presence >= PRESENT
export const isASureDie = ({ candidate, doubt }: Verdict): boolean => candidate.kind === 'die' && !doubt
export const isNothing = ({ presence }: Verdict): boolean => presence < PLAINLY_NOTHING
export const wasPlainlyLocated = ({ candidate }: Verdict): boolean => candidate.score > PLAINLY_SEEN
export const mayBeMissed = ({ presence }: Verdict): boolean => presence >= PERHAPS_PRESENT && presence < PRESENT

/** Whether more views could change what is said of it. On the calibration tables, they mend no reading past this. */
export function deservesMoreViews({ candidate, presence, confidence, unclear }: Verdict): boolean {
  const settled = presence > 0.9 && unclear < UNCLEAR / 2 && confidence > (candidate.kind === 'chip' ? 0.9 : 0.97)
  return presence > 0.05 && !settled
}

function common({ candidate, confidence, presence, doubt }: Verdict): Omit<ChipReading, 'count'> {
  const rounded = Math.min(1, Math.round(Math.min(confidence, presence) * 1000) / 1000)
  return { box: candidate.box.map(Math.round) as Box, confidence: rounded, sure: !doubt, ...(doubt && { doubt }) }
}

export const asDie = (verdict: Verdict): DieReading => ({
  face: verdict.ranked[0] as Face,
  ...common(verdict),
  likely: verdict.ranked as Face[],
  ...(verdict.foreign && { foreign: true })
})

export const asChip = (verdict: Verdict): ChipReading => ({ count: Number(verdict.ranked[0]), ...common(verdict) })

export function asCard(verdict: Verdict): CardReading {
  const cards = verdict.ranked.map((label) => label.split(' '))
  const colour = itemAt(cards, 0)[0] as CardColour
  const likely = cards.filter(([other]) => other === colour).map(([, number]) => Number(number))
  return { number: itemAt(likely, 0), colour, ...common(verdict), likely: likely.slice(0, 6) }
}
