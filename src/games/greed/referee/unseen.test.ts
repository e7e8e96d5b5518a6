import { expect, test } from 'vitest'
import { altering, table } from '../../../../testing/table'

const GREED = 'game greed / players Ann, Ben'
const KEPT = '$@1,9 $@2,9 $@3,9'
const BENS = 'G*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5 Eb*16,6'

test('five dice are scored and the sixth is asked about, though a hand never leaves', () => {
  const five = 'G*2,4 D*5,5 R*8,4 R*11,5 Eg*14,4 hand'
  const { rolls, asks } = table(GREED).see(five, five.replaceAll('*', '@'))
  expect(rolls).toEqual([expect.stringMatching(/^G D R R Eg \S+$/)])
  expect(asks).toEqual([expect.stringMatching(/^One die is missing/)])
})

test.each([
  ['no other die could have been kept', '$*2,1 $*5,2 $*8,1 Eb*11,2 R*14,1 R*17,2', /^One die is missing/],
  ['the hidden die could have been kept', '$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 R*17,2', /^Which dice were kept/]
])('a bust with a die under a hand until the dice are scooped is no stick, and asks, if %s', (_, first, question) => {
  const seen = table(GREED).see(first, KEPT, `${KEPT} R*3,5 Eg*6,5 hand`, '', BENS)
  expect(seen).toMatchObject({ rolls: { length: 3 }, scores: { Ann: 0 }, next: 'Ben' })
  expect(seen.asks).toEqual([expect.stringMatching(question)])
})

test('a throw of another game’s dice gets one hint, and no question for each', () => {
  const places = ['2,1', '5,2', '8,1', '11,2', '14,1', '17,2']
  const foreign = places.map((place) =>
    altering(`D ${place}`, ({ reading }) => ({ reading: { ...reading, foreign: true } }))
  )
  const seen = table(GREED, {}, ...foreign).see(places.map((place) => `D?*${place}`).join(' '))
  expect(seen).toMatchObject({ rolls: [], asks: [], notice: 'These look like ordinary dice. Play Farkle?' })
})

test('dice that never settle are spoken of in place of a foul, until that is dismissed or they do', () => {
  let unsettledSince: number | undefined
  const { see, session } = table(GREED, {}, (one) => ({ ...one, unsettledSince }))
  unsettledSince = 5000
  expect(see('G*2,4 D*5,5')).toMatchObject({ rolls: [], notice: expect.stringMatching(/too unsteady/) })
  session.dismissNotice()
  expect(see('').notice).toBeUndefined()
  unsettledSince = 16_000
  expect(see('').notice).toMatch(/too unsteady/)
  unsettledSince = undefined
  expect(see(BENS)).toMatchObject({ rolls: { length: 1 }, notice: undefined })
})
