import { expect, test } from 'vitest'
import { table } from '../../../../testing/table'

const HEADER = 'game diddly-squat / players Ann, Ben, Cy / chips 30'
const ALL_SHOW = 'b25@10,8.5 b36@2,2 b12@17,2'
const quiet = { asks: [], notice: undefined }
const CARDS = 'y3@6,4 y30@9,4'
const ARMS = { Ann: 'pot:bottom', Ben: 'pot:top-left', Cy: 'pot:top-right' }
const chips = (count: number) => ['o@12,3', 'o@13,3', 'o@14,3', 'o@12,4', 'o@13,4', 'o@14,4'].slice(0, count).join(' ')
const paidAfterTheRoll = (inPot: number, players: string[]) =>
  players.map((player, at) => `${CARDS} 4@6,6 ${chips(inPot + at + 1)} ${ARMS[player]}`)

test('antes that follow the roll are no part of the raise, though those hands passed the pot before the deal', () => {
  const payments = paidAfterTheRoll(0, ['Ann', 'Ben', 'Cy', 'Ann', 'Ben', 'Cy'])
  const beforehand = [ARMS.Ben, `${CARDS} ${ARMS.Cy}`, `${CARDS} 4*6,6`]
  const seen = table(HEADER).see(...beforehand, ...payments, `${CARDS} 4@6,6 ${chips(6)} ${ALL_SHOW}`)
  expect(seen).toMatchObject({ scores: { Ann: 8, Ben: 8, Cy: 14 }, ...quiet })
})

test('antes that come before the deal count, while another is late', () => {
  const early = [`${chips(1)} ${ARMS.Ben}`, `${chips(2)} ${CARDS} ${ARMS.Cy}`, `${chips(2)} ${CARDS} 4*6,6`]
  const payments = paidAfterTheRoll(2, ['Ann', 'Ann', 'Ben', 'Cy'])
  const seen = table(HEADER).see(...early, ...payments, `${CARDS} 4@6,6 ${chips(6)} ${ALL_SHOW}`)
  expect(seen).toMatchObject({ scores: { Ann: 8, Ben: 8, Cy: 14 }, ...quiet })
})

test('a hand that passes an empty pot after the deal has paid no ante', () => {
  const payments = paidAfterTheRoll(0, ['Ann', 'Ben', 'Cy', 'Ann', 'Ben', 'Cy'])
  const beforehand = [CARDS, `${CARDS} ${ARMS.Ben}`, `${CARDS} ${ARMS.Cy}`, `${CARDS} 4*6,6`]
  const seen = table(HEADER).see(...beforehand, ...payments, `${CARDS} 4@6,6 ${chips(6)} ${ALL_SHOW}`)
  expect(seen).toMatchObject({ scores: { Ann: 8, Ben: 8, Cy: 14 }, ...quiet })
})
