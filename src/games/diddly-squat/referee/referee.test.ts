import { expect, test } from 'vitest'
import { table } from '../../../../testing/table'

const HEADER = 'game diddly-squat / players Ann, Ben, Cy / chips 30'
const FIRST_ROUND = 'table 3 9 / die 4 / raise 0 / show Ann 12 / show Ben 6 / show Cy 35'
const [ANN, BEN, CY] = ['@10,8.5', '@2,2', '@17,2']
const quiet = { asks: [], notice: undefined }

test('a die left lying is not a roll, and one that equals a table-card is rolled again', () => {
  const { see } = table(HEADER)
  expect(see('4@9,6', '4@9,6 y3@6,4 y30@9,4', '4@9.5,6 y3@6,4 y30@9,4').news).toBe('Ann deals 3 and 30')
  expect(see('3*7,6 y3@6,4 y30@9,4').news).toMatch(/roll again/)
  expect(see('3*10,6 y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')).toMatchObject({ news: 'The die shows 4', ...quiet })
})

test('a die that was put down, not seen to roll, is asked about', () => {
  expect(table(`${HEADER} / table 3 30`).see('4@9,6').asks).toEqual(['Was the die rolled?'])
})

test('blue cards count only at the showdown, each at its nearest seat', () => {
  const { see, session } = table(`${HEADER} / table 3 30 / die 4`)
  const shown = `b12${CY} b25${ANN} b36${BEN}`
  expect(see(shown).pot).toBe(3)
  session.play([{ type: 'raise', chips: 0 }])
  expect(see(shown)).toMatchObject({ scores: { Ann: 9, Ben: 9, Cy: 12 }, ...quiet })
})

test('two cards at one seat are asked about', () => {
  expect(table(`${HEADER} / table 3 30 / die 4 / raise 0`).see(`b12${CY} b25@17,4`).notice).toMatch(/Whose is the blue/)
})

test('cards of earlier rounds are ignored, even when pushed aside', () => {
  const { see, session } = table(HEADER)
  see('y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')
  session.play([{ type: 'raise', chips: 0 }])
  see(`y3@6,4 y30@9,4 b12${CY} b25${ANN} b36${BEN}`)
  const yellow = 'y3@4,6 y30@5,6 y8@6,4 y20@9,4'
  expect(see(yellow)).toMatchObject({ news: 'Ben deals 8 and 20', ...quiet })
  see(`${yellow} 5*9,6`)
  session.play([{ type: 'raise', chips: 0 }])
  expect(see(`${yellow} b12${CY} b25@12,8.5 b36${BEN} b4${ANN}`)).toMatchObject({ news: 'Ann shows 4', ...quiet })
})

test.each([
  ['out of the game', 'y3@6,4 y20@9,4', /yellow 3 is already out of the game/],
  ['seen twice', 'y20@6,4 y20@9,4', /yellow 20 is seen twice/]
])('a newly played card that is %s is a question', (_, view, message) => {
  expect(table(`${HEADER} / ${FIRST_ROUND}`).see(view)).toMatchObject({
    pot: expect.toBeOneOf([0, 1]),
    notice: expect.stringMatching(message)
  })
})

test('an unmarked 6 or 9 is asked, unless the other is out of the game', () => {
  expect(table(HEADER).see('y9?@6,4 y20@9,4').asks).toEqual(['Which yellow card is this?'])
  expect(table(`${HEADER} / ${FIRST_ROUND}`).see('y9?@6,4 y20@9,4')).toMatchObject({
    news: 'Ben deals 6 and 20',
    ...quiet
  })
})

test('the pot is counted inside its area, and the ledger is left alone', () => {
  expect(table(`${HEADER} / table 3 30`).see('o@12,3 o@13,5 o@2,2')).toMatchObject({
    potSeen: { count: 2, sure: true },
    pot: 3
  })
})

test('a second roll before the bet is asked about, and one after it is ignored', () => {
  const { see, session } = table(`${HEADER} / table 3 30`)
  expect(see('4*9,6', '5*12,6')).toMatchObject({
    news: 'Corrected: The die shows 5',
    asks: ['The die was rolled again. Which roll counts?']
  })
  session.play([{ type: 'raise', chips: 0 }])
  see('2*6,6')
  expect(session.state.round.throws).toEqual([5])
})
