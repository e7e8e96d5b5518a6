import { expect, test } from 'vitest'
import { typed } from '../../../../testing/games'
import { betsFor } from './bets'

test.each([1, 2])('a player who was seen to pay a raise of %d is in, though their card was never seen', (raise) => {
  const { state } = typed('game diddly-squat / players Ann, Ben, Cy / chips 36 / table 8 5 / die 3')
  const conduct = ['Ann', 'Ben', 'Cy'].map((player) => ({
    player,
    visitedPot: true,
    paid: raise,
    showed: player !== 'Ben'
  }))
  const [best] = betsFor(state, { conduct, strayChips: 0, closed: true })
  expect(best).toMatchObject({ raise, stillIn: ['Ann', 'Ben', 'Cy'] })
})

test.each([
  ['paid the raise is in', 1, ['Ann', 'Cy']],
  ['only reached into the pot has passed', 0, ['Ann']]
])('when no card at all was seen, a player who %s', (_, paidByCy, stillIn) => {
  const { state } = typed('game diddly-squat / players Ann, Ben, Cy / chips 36 / table 8 5 / die 3')
  const conduct = [
    { player: 'Ann', visitedPot: true, paid: 1, showed: false },
    { player: 'Ben', visitedPot: false, paid: 0, showed: false },
    { player: 'Cy', visitedPot: true, paid: paidByCy, showed: false }
  ]
  expect(betsFor(state, { conduct, strayChips: 0, closed: true })[0]).toMatchObject({ raise: 1, stillIn })
})
