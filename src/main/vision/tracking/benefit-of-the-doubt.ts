import { PERHAPS_PRESENT, type Verdict, wasPlainlyLocated } from '../verdict'

/** Enough for a referee to count it, and too little for it to go unasked. */
const PRESENT_IN_DOUBT = 0.6
/** The reader's chance that it is a card of this game, and the share of that which goes to one card. */
const LEGIBLE = { real: 0.1, share: 0.8 }

interface Coming {
  wasSeenToCome: boolean
  wasThrown: boolean
}

const isALegibleCard = ({ candidate, real, confidence }: Verdict): boolean =>
  candidate.kind === 'card' && real > LEGIBLE.real && confidence > LEGIBLE.share * real

function leastPresenceOf(verdict: Verdict, { wasSeenToCome, wasThrown }: Coming): number {
  if (!wasPlainlyLocated(verdict)) return 0
  // The reader can take a die that shows only its top for a key or a tile, but those do not fly in.
  if (wasThrown) return PERHAPS_PRESENT
  // It can take a card in an odd typeface for one of another game, but those are not laid in the middle of this one.
  return wasSeenToCome && isALegibleCard(verdict) ? PRESENT_IN_DOUBT : 0
}

/** How a find came to the table can say more for its being a piece than its look does. */
export const withBenefitOfTheDoubt = (verdict: Verdict, coming: Coming): Verdict => ({
  ...verdict,
  presence: Math.max(verdict.presence, leastPresenceOf(verdict, coming))
})
