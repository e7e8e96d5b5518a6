import { expect, test } from 'vitest'
import { withFacesDeciphered } from './deciphering'

const opinion = (die, ink = { Eg: 0.5, Eb: 0.5 }) => ({ die, ink, crop: new Uint8Array(1) })
const saying = (die, ink = { Eg: 0.5, Eb: 0.5 }) => ({ decipher: async (crops) => crops.map(() => ({ die, ink })) })
const pooled = async (read, networks) => (await withFacesDeciphered(networks, [read], () => true))[0]

test('the decipherer settles a face and an ink that the reader doubts', async () => {
  const { die, ink } = await pooled(
    opinion({ none: 0, 2: 0.3, 5: 0.7 }),
    saying({ 2: 0.99, 5: 0.01 }, { Eg: 0.01, Eb: 0.99 })
  )
  expect(Math.min(die[2], ink.Eb)).toBeGreaterThan(0.95)
})

test('a face that the reader is sure of stays in doubt, if the decipherer only prefers another', async () => {
  const { die } = await pooled(opinion({ none: 0, 2: 0.005, 5: 0.995 }), saying({ 2: 0.9, 5: 0.1 }))
  expect(Math.max(die[2], die[5])).toBeLessThan(0.6)
})

test('only the reader says whether it is a die', async () => {
  const { die } = await pooled(opinion({ none: 0.8, 2: 0.1, 5: 0.1 }), saying({ none: 0, 2: 1, 5: 0 }))
  expect([die.none, die[2], die[5]]).toEqual([0.8, expect.closeTo(0.2), 0])
})

test('other pieces, and finds that are plainly nothing, are not deciphered', async () => {
  const [card, nothing, die] = [0, 0.999, 0].map((none) => opinion({ none, 2: (1 - none) / 2, 5: (1 - none) / 2 }))
  const said = await withFacesDeciphered(saying({ 2: 1, 5: 0 }), [card, nothing, die], (index) => index > 0)
  expect(said).toEqual([card, nothing, opinion({ none: 0, 2: 1, 5: 0 })])
})
