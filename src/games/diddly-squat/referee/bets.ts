import { subsets, sum } from '../../../util/lists'
import { chipsOf, type SquatState } from '../rules'

/** What one player was seen to do, between the roll and the showdown. */
export interface Conduct {
  player: string
  visitedPot: boolean
  paid: number
  showed: boolean
}

export interface Betting {
  conduct: Conduct[]
  /** Chips that reached the pot from nobody in particular. */
  strayChips: number
  /** The pot has been taken, or the next round dealt, so nobody else will show. */
  closed: boolean
}

export interface Bet {
  raise: number
  /** The dealer too. */
  stillIn: string[]
  cost: number
}

/** The log of the odds against each mismatch between a bet and what was seen. */
const RARITY = {
  chipMiscounted: 1.5,
  potMiscounted: 0.7,
  paidUnseen: 4,
  /** For all of them together, since what hid one player's hand hides the next one's too. */
  paidByToss: 1.5,
  strayForNothing: 0.8,
  paidForNothing: 3,
  idleVisit: 1,
  passedAndShowed: 8,
  /** Less than paying for nothing, so that a card which the camera missed is asked for, and not taken for a pass. */
  stayedWithoutShowing: 3.5
}

const wasUnseen = ({ visitedPot, paid }: Conduct): boolean => !visitedPot && !paid

/** Cards of one deck are missed alike, so among those who plainly paid to stay in, only one counts. */
function misfitOfUnshown(stillIn: readonly Conduct[], raise: number): number {
  const unshown = stillIn.filter(({ showed }) => !showed)
  const paidUp = unshown.filter(({ visitedPot, paid }) => raise > 0 && visitedPot && paid === raise)
  return (unshown.length - Math.max(0, paidUp.length - 1)) * RARITY.stayedWithoutShowing
}

function misfit(conduct: Conduct, owed: number, isIn: boolean): number {
  const { visitedPot, paid, showed } = conduct
  const cards = showed && !isIn ? RARITY.passedAndShowed : 0
  if (!owed) return cards + (paid ? RARITY.paidForNothing : visitedPot ? RARITY.idleVisit : 0)
  return cards + (wasUnseen(conduct) ? 0 : Math.abs(paid - owed) * RARITY.chipMiscounted)
}

/** Of the stray chips, to the players who owe a raise and were not seen to pay it. */
function misfitOfStrays(strayChips: number, debtors: number, raise: number): number {
  const tossers = Math.min(debtors, strayChips)
  return (
    (tossers ? RARITY.paidByToss : 0) +
    (debtors - tossers) * RARITY.paidUnseen +
    Math.max(0, strayChips - debtors * raise) * RARITY.strayForNothing
  )
}

/** Every bet that the state still allows, the likeliest first. The chips, the hands and the cards check each other. */
export function betsFor(state: SquatState, { conduct, strayChips, closed }: Betting): Bet[] {
  const { dealer, hands } = state.round
  const open = state.phase === 'raise'
  const raises = open ? [0, 1, 2].filter((chips) => chips <= chipsOf(state, dealer)) : [state.round.raise]
  return raises
    .flatMap((raise) => {
      const undecided = hands.filter(({ player, bet }) =>
        open ? player !== dealer && chipsOf(state, player) >= raise : bet === 'undecided'
      )
      const decided = open ? [dealer] : hands.filter(({ bet }) => bet === 'in').map(({ player }) => player)
      return (raise ? subsets(undecided) : [undecided]).map((following): Bet => {
        const stillIn = [...decided, ...following.map(({ player }) => player)]
        const each = conduct.map((one) => {
          const isIn = stillIn.includes(one.player)
          return misfit(one, isIn ? raise : 0, isIn)
        })
        const ofThoseIn = conduct.filter(({ player }) => stillIn.includes(player))
        const unshown = closed && stillIn.length > 1 ? misfitOfUnshown(ofThoseIn, raise) : 0
        const debtors = ofThoseIn.filter((one) => raise && wasUnseen(one))
        const strays = misfitOfStrays(strayChips, debtors.length, raise)
        const inPot = strayChips + sum(conduct.map(({ paid }) => paid))
        const showedAlone =
          stillIn.length === 1 && closed && conduct.some(({ showed }) => showed) ? RARITY.idleVisit : 0
        return {
          raise,
          stillIn,
          cost:
            sum(each) + unshown + strays + showedAlone + Math.abs(inPot - raise * stillIn.length) * RARITY.potMiscounted
        }
      })
    })
    .sort((a, b) => a.cost - b.cost)
}
