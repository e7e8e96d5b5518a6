import { itemAt, sum } from '../../util/lists'
import type { Marks, Networks, Opinion } from './networks'

/**
 * The powers to which each network's chances are raised before they are multiplied. The decipherer is the better at
 * faces, but the reader has seen far more kinds of table. They err apart, so the two powers add up to over 1.
 */
const SAY = { reader: 0.3, decipherer: 0.8 }
/** Below this chance of being a die, a find has no face worth the time. */
const PERHAPS_A_DIE = 0.01

type Chances = Marks['die']

/** Shares `whole` out among the marks that the reader gives a chance for. */
function pooled(read: Chances, deciphered: Chances, whole: number): Chances {
  const weights = Object.entries(read).map(
    ([mark, chance]) => [mark, chance ** SAY.reader * (deciphered[mark] ?? 0) ** SAY.decipherer] as const
  )
  const total = sum(weights.map(([, weight]) => weight))
  return total ? Object.fromEntries(weights.map(([mark, weight]) => [mark, (whole * weight) / total])) : read
}

/** The decipherer has seen little but dice, so only the reader says whether this is one. */
function withMarks(opinion: Opinion, { die, ink }: Marks): Opinion {
  const { none = 1, ...faces } = opinion.die
  return { ...opinion, die: { none, ...pooled(faces, die, 1 - none) }, ink: pooled(opinion.ink, ink, 1) }
}

/** The reader's opinions, with the decipherer's say on the face of each that is of a die. */
export async function withFacesDeciphered(
  networks: Pick<Networks, 'decipher'>,
  opinions: readonly Opinion[],
  isOfADie: (index: number) => boolean
): Promise<Opinion[]> {
  const ofDice = opinions.filter(({ die }, index) => isOfADie(index) && 1 - (die.none ?? 1) >= PERHAPS_A_DIE)
  const marks = await networks.decipher(ofDice.map(({ crop }) => crop))
  return opinions.map((one) => (ofDice.includes(one) ? withMarks(one, itemAt(marks, ofDice.indexOf(one))) : one))
}
