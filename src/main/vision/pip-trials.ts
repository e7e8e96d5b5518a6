import { least, sum } from '../../util/lists'
import { crop } from './crops'
import { type Examination, UPRIGHT_VIEWS } from './examine'
import type { Candidate } from './finds'
import { highlighted, PIP_TRAITS, type PipTrait } from './highlight'
import type { Networks } from './networks'
import type { Pyramid } from './pyramid'
import { isPresent, type Verdict, wasPlainlyLocated, weigh } from './verdict'

const VIEWS = UPRIGHT_VIEWS.slice(0, 2)
/**
 * The wrong trait can make one die plainly show a wrong face, but it leaves most of a table's dice unreadable.
 * So a trait is believed only at this mean confidence, over the last hard dice and a share of one that it failed on.
 */
const PROVEN = { confidence: 0.8, lastDice: 12, failedDice: 0.4 }

/** A face that is sure, but has less chance than this, also tells what the table's dice need. */
const HARD_BELOW = 0.95

const isHardToRead = (verdict: Verdict): boolean => isPresent(verdict) && verdict.confidence < HARD_BELOW

/** Whether it is a pip die whose only trouble, if any, may be its design. A taught set has its own way with those. */
export const mayBeTried = (verdict: Verdict, { pieces, taught }: Pick<Examination, 'pieces' | 'taught'>): boolean =>
  verdict.candidate.kind === 'die' &&
  pieces !== 'greed' &&
  !taught.pips &&
  (isPresent(verdict) || wasPlainlyLocated(verdict)) &&
  !verdict.foreign &&
  verdict.doubt !== 'unclear' &&
  verdict.doubt !== 'cut-off'

/** Learns what sets one table's pips apart from their dice, by reading its hard dice with each trait highlighted. */
export class PipTrials<Die extends object> {
  private readonly results = new WeakMap<Die, Map<PipTrait, Verdict>>()
  private lastHard: Die[] = []
  private proven?: PipTrait

  constructor(private readonly networks: Pick<Networks, 'judge'>) {}

  /** Each verdict's box is in the pyramid's pixels. A hard die's new trial takes the place of its last. */
  async hold(pyramid: Pyramid, dice: readonly (readonly [Die, Verdict])[]): Promise<void> {
    for (const [die, { candidate }] of dice.filter(([, verdict]) => isHardToRead(verdict))) {
      this.forget(die)
      this.results.set(die, await this.readWith(PIP_TRAITS, pyramid, candidate))
      this.lastHard = [...this.lastHard, die].slice(-PROVEN.lastDice)
    }
    const proven = (this.proven = this.traitThatReadsMost())
    if (!proven) return
    // Where dice need highlighting, the reader can be sure of a wrong face without it, or see no die.
    for (const [die, { candidate }] of dice.filter(([one]) => !this.results.has(one)))
      this.results.set(die, await this.readWith([proven], pyramid, candidate))
  }

  forget(die: Die): void {
    this.results.delete(die)
    this.lastHard = this.lastHard.filter((other) => other !== die)
  }

  /** How this die was read with the trait that this table's pips have been shown to have, if there is one. */
  secondOpinionOn(die: Die): Verdict | undefined {
    return this.proven && this.results.get(die)?.get(this.proven)
  }

  private traitThatReadsMost(): PipTrait | undefined {
    const confidenceIn = (trait: PipTrait): number =>
      sum(this.lastHard.map((die) => this.results.get(die)?.get(trait)?.confidence ?? 0)) /
      (this.lastHard.length + PROVEN.failedDice)
    const best = least(PIP_TRAITS, (trait) => -confidenceIn(trait))
    return confidenceIn(best) >= PROVEN.confidence ? best : undefined
  }

  private async readWith(
    traits: readonly PipTrait[],
    pyramid: Pyramid,
    candidate: Candidate
  ): Promise<Map<PipTrait, Verdict>> {
    const crops = VIEWS.map((view) => crop(pyramid, candidate, view))
    const verdicts = new Map<PipTrait, Verdict>()
    for (const trait of traits) {
      const opinions = await this.networks.judge(crops.map((one) => highlighted(one, trait)))
      verdicts.set(trait, weigh(candidate, opinions, 'pips', {}, pyramid))
    }
    return verdicts
  }
}
