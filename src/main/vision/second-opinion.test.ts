import { expect, test } from 'vitest'
import { withSecondOpinion } from './second-opinion'

function verdict(face, confidence, doubt?, score = 0.9) {
  const ranked = [face, ...'123456'.replace(face, '')]
  const chances = Object.fromEntries(ranked.map((one) => [one, one === face ? confidence : (1 - confidence) / 5]))
  const [presence, unclear] = [doubt === 'presence' ? 0.6 : 1, doubt === 'unclear' ? 0.9 : 0]
  return { candidate: { kind: 'die', score }, presence, unclear, confidence, chances, ranked, doubt }
}

test.each([
  ['settles a doubtful face', verdict('1', 0.6, 'mark'), verdict('2', 0.95), '2', undefined],
  ['betters a guess, and still asks', verdict('1', 0.5, 'mark'), verdict('2', 0.7, 'mark'), '2', 'mark'],
  ['leaves a better guess', verdict('1', 0.7, 'mark'), verdict('2', 0.5, 'mark'), '1', 'mark'],
  ['asks when two sure faces differ', verdict('1', 0.99), verdict('2', 0.9), '2', 'mark'],
  ['does not shake a sure face with a guess', verdict('1', 0.9), verdict('2', 0.7, 'mark'), '1', undefined],
  ['leaves a cocked die in doubt', verdict('1', 0.6, 'unclear'), verdict('1', 0.99), '1', 'unclear'],
  ['leaves a die at the edge in doubt', verdict('1', 0.6, 'cut-off'), verdict('2', 0.99), '2', 'cut-off'],
  ['finds a die that only the reader doubted', verdict('1', 0.4, 'presence'), verdict('3', 0.95), '3', undefined],
  ['does not make a die of a faint find', verdict('1', 0.4, 'presence', 0.4), verdict('3', 0.95), '3', 'presence'],
  ['does not make a die by guessing', verdict('1', 0.4, 'presence'), verdict('3', 0.7, 'mark'), '3', 'presence']
])('a second opinion %s', (_, first, second, face, doubt) => {
  const { ranked, doubt: left } = withSecondOpinion(first, second)
  expect([ranked[0], left]).toEqual([face, doubt])
})

test('a dispute offers both faces first', () => {
  expect(withSecondOpinion(verdict('5', 0.99), verdict('2', 0.9)).ranked.slice(0, 2)).toEqual(['2', '5'])
})

test('a second opinion that agrees makes a barely sure face plain', () => {
  expect(withSecondOpinion(verdict('5', 0.86), verdict('5', 0.99)).confidence).toBe(0.99)
})
