import { expect, test } from 'vitest'
import { seeded } from '../testing/play'
import { range } from '../src/util/lists'
import { fitPresence, fitSureMark } from './doubt-fitting'

test('a network that knows nothing gets less say than one that knows', () => {
  const { below } = seeded(1)
  const finds = range(400).map((index) => {
    const isPiece = index % 2 === 0
    return { isPiece, locator: (isPiece ? 1 : -3) + below(3), reader: below(9) - 4 }
  })
  const { locator, reader } = fitPresence(finds)
  expect(locator).toBeGreaterThan(1.3)
  expect(Math.abs(reader)).toBeLessThan(0.4)
})

test('the threshold rises just past the confidence at which marks are often wrong', () => {
  const reads = (confidence: number, wrongEvery: number) =>
    range(100).map((index) => ({
      locator: 0,
      reader: 0,
      isPiece: true,
      read: { confidence, right: index % wrongEvery > 0 }
    }))
  expect(fitSureMark([...reads(0.86, 3), ...reads(0.91, 50)])).toBe(0.875)
  expect(fitSureMark([...reads(0.86, 50), ...reads(0.91, 50)])).toBe(0.85)
})
