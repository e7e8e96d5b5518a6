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
