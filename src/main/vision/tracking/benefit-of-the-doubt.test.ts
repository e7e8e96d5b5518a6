import { expect, test } from 'vitest'
import { LIKELY_A_PIECE } from '../../../core/tracks'
import { mayBeMissed, SURELY_PRESENT } from '../verdict'
import { withBenefitOfTheDoubt } from './benefit-of-the-doubt'

const LAID = { wasSeenToCome: true, wasThrown: false }
const find = ({ kind = 'card', score = 0.89, real = 0.23, confidence = 0.22 } = {}) => ({
  candidate: { kind, score },
  presence: real,
  real,
  confidence
})

test('a plain card that was seen to be laid counts, in doubt, though the reader hardly knows its typeface', () => {
  const { presence } = withBenefitOfTheDoubt(find(), LAID)
  expect(presence).toBeGreaterThan(LIKELY_A_PIECE)
  expect(presence).toBeLessThan(SURELY_PRESENT)
})

test.each([
  ['a strip of a card, with no one number', find({ real: 0.44, confidence: 0.18 }), LAID],
  ['the back of a card', find({ real: 0.01, confidence: 0.01 }), LAID],
  ['a faint find', find({ score: 0.43 }), LAID],
  ['something that lay there all along', find(), { ...LAID, wasSeenToCome: false }],
  ['a die that was put down', find({ kind: 'die' }), LAID],
  ['a sure card', find({ real: 0.99, confidence: 0.99 }), LAID]
])('%s is taken as it looks', (_, verdict, coming) => expect(withBenefitOfTheDoubt(verdict, coming)).toEqual(verdict))

test('a plain find that flew in may be a die, whatever the reader says', () => {
  const verdict = find({ kind: 'die', real: 0.01 })
  expect(mayBeMissed(withBenefitOfTheDoubt(verdict, { ...LAID, wasThrown: true }))).toBe(true)
})
