import { expect, test } from 'vitest'
import { looksWithASay } from './looks'

/** Each look is a mark and its clarity, such as "3:0.6". */
const heard = (text: string, kind = 'card') =>
  looksWithASay(
    text.split(' ').map((look) => ({
      candidate: { kind },
      isSure: parseFloat(look.slice(2)) > 0.85,
      mark: look[0],
      clarity: parseFloat(look.slice(2))
    }))
  )
    .map(({ mark }) => mark)
    .sort()
    .join('')

test('a clear look at a card silences blurred ones, unless it is alone and three of them agree against it', () => {
  expect(heard('3:0.7 3:0.6 2:0.99')).toBe('2')
  expect(heard('3:0.7 5:0.6 3:0.6 2:0.6 2:0.99')).toBe('2')
  expect(heard('3:0.7 3:0.6 3:0.6 2:0.99')).toBe('2333')
})

test('two clear looks outvote any blurred ones', () => {
  expect(heard('3:0.7 3:0.6 3:0.6 2:0.99 2:0.95')).toBe('22')
})

test.each([
  ['one against two sure ones has no say', '3:0.99 3:0.99 2:0.99', '33'],
  ['one against one has', '3:0.99 2:0.99', '23'],
  ['two against two have', '3:0.99 3:0.99 2:0.99 2:0.99', '2233'],
  ['one against two doubtful ones has', '3:0.8 3:0.8 2:0.9', '233']
])('of looks at a die, %s', (_, looks, marks) => expect(heard(looks, 'die')).toBe(marks))
