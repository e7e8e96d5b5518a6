import { itemAt } from '../../util/lists'
import { skimCrop, stackCrop } from './crops'
import type { Examination } from './examine'
import type { Candidate, Kind } from './finds'
import type { Counts, Networks, Opinion } from './networks'
import type { Pyramid } from './pyramid'
import { isNothing, type Verdict, weigh } from './verdict'

/** A quick look is believed only this far from any doubt. On the calibration tables, the reader then agrees. */
const PLAIN = { presence: 0.999, mark: { die: 0.995, chip: 0.95 }, unclear: 0.2 }
/** A cocked die shows two faces, which makes its box long, and the skimmer can take it for a flat one seen from low down. */
const LONG_DIE = { ratio: 1.15, unclear: 0.1 }
const STRAIGHT = { degrees: 0, zoom: 1 }

const mayBeCocked = ({ kind, box: [, , width, height] }: Candidate, unclear: number): boolean =>
  kind === 'die' && Math.max(width / height, height / width) > LONG_DIE.ratio && unclear > LONG_DIE.unclear

function isPlain({ candidate, presence, confidence, unclear, doubt, ranked }: Verdict, opinion: Opinion): boolean {
  const mark = itemAt(ranked, 0)
  // A die's confidence favours the faces of the game, which would flatter so small a network.
  const isMarked =
    candidate.kind === 'chip'
      ? mark === '1' && confidence > PLAIN.mark.chip
      : Math.min(confidence, opinion.die[mark.charAt(0)] ?? 0) > PLAIN.mark.die
  return isMarked && !doubt && presence > PLAIN.presence && unclear < PLAIN.unclear && !mayBeCocked(candidate, unclear)
}

/** As if the reader agreed that a chip is there, and had no view on whether it is flat. */
function byCounterAlone(counts: Counts): Opinion {
  const none = itemAt(counts, 0)
  const silent = { die: {}, ink: {}, number: {}, colour: {}, clarity: {}, angle: {} }
  return { ...silent, chips: { none, 1: (1 - none) / 2 }, counts, features: new Float32Array(), crop: new Uint8Array() }
}

/** The verdicts on those finds that the skimmer or the counter settles: plainly a die or a flat chip, or plainly nothing. */
export async function skim(
  networks: Networks,
  pyramid: Pyramid,
  candidates: readonly Candidate[],
  { pieces, taught, picture, careful, onStage }: Examination
): Promise<(Verdict & { opinion: Opinion })[]> {
  // A taught set compares the reader's own features.
  if (careful || Object.keys(taught).length) return []
  const ofKind = (wanted: Kind): Candidate[] => candidates.filter(({ kind }) => kind === wanted)
  const [dice, chips] = [ofKind('die'), ofKind('chip')]
  const crops = dice.map((candidate) => skimCrop(pyramid, candidate, STRAIGHT))
  const stackCrops = chips.map((candidate) => stackCrop(pyramid, candidate, STRAIGHT))
  onStage?.('crop')
  const opinions = [...(await networks.skim(crops)), ...(await networks.count(stackCrops)).map(byCounterAlone)]
  onStage?.('skim')
  return [...dice, ...chips].flatMap((candidate, index) => {
    const opinion = itemAt(opinions, index)
    const verdict = weigh(candidate, [opinion], pieces, {}, picture)
    return isPlain(verdict, opinion) || isNothing(verdict) ? [{ ...verdict, opinion }] : []
  })
}
