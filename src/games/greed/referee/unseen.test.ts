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

test('dice that never settle are spoken of in place of a foul, until that is dismissed or they do', () => {
  let restlessSince: number | undefined
  const { see, session } = table(GREED, {}, (one) => ({ ...one, restlessSince }))
  restlessSince = 5000
  expect(see('G*2,4 D*5,5')).toMatchObject({ rolls: [], notice: expect.stringMatching(/too unsteady/) })
  session.dismissNotice()
  expect(see('').notice).toBeUndefined()
  restlessSince = 16_000
  expect(see('').notice).toMatch(/too unsteady/)
  restlessSince = undefined
  expect(see(BENS)).toMatchObject({ rolls: { length: 1 }, notice: undefined })
})

test('a throw that is on offer stays so while another die never settles', () => {
  const { see } = table(GREED, {}, (one) => ({ ...one, restlessSince: one.time > 26_500 ? 26_500 : undefined }))
  see('D*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2', 'D@1,7 G*5,4 $*8,4 R*11,4 Eg*14,4 Eb*17,4')
  see('D@1,7 G@2,7 D*8,2 $*11,1 R*14,2 Eg*17,1', 'D@1,7 G@2,7 D@8,2')
  expect(see('D@1,7 G@2,7 D@8,2 $@10,6 R@13,6 Eg@16,6').notice).toBe('Was that a throw?')
})

test('nothing more is said of dice that never settle once they have been entered by hand', () => {
  const { see, session } = table(GREED, {}, (one) => ({ ...one, restlessSince: 5000 }))
  expect(see('').notice).toMatch(/too unsteady/)
  session.play([{ type: 'roll', dice: ['$', '$', '$', 'D', 'G', 'R'] }])
  expect(see('')).toMatchObject({ rolls: { length: 1 }, notice: undefined })
})

test('a kept die that showed just after a throw is no throw of its own when that one is made final', () => {
  const ways = { flew: 0.75, slammed: 0, placed: 0.25 }
  const late = altering('D 2,7', ({ arrival }, view) => ({
    earliest: view(3, -2400),
    since: view(3, 50),
    arrival: { ...arrival, handLingered: 0.97, clearOfHands: 0.05, underCup: 0.8, tumbling: 0, bareBefore: 0, ways }
  }))
  const { see, session } = table(GREED, {}, late)
  const thrown = `${KEPT} D*2,7 G*8,5 D*12,5`
  const { rolls } = see('$*2,1 $*5,2 $*8,1 Eb*11,2 R*14,1 R*17,2', `${KEPT} D*11,4 R*14,3 R*17,4`, thrown)
  expect(rolls).toEqual(['$ $ $ Eb R R', 'D R R', 'G D'])
  session.play([{ type: 'adjust', player: 'Ben', points: 50 }])
  expect(see(thrown.replaceAll('*', '@'))).toMatchObject({ rolls, asks: [], notice: undefined })
})

test('a last die that plainly flew is thrown, though the hand has just covered a kept die with its face', () => {
  const ways = { flew: 0.98, slammed: 0, placed: 0.02 }
  const underTheHand = altering('D 9,4', ({ arrival }) => ({ arrival: { ...arrival, ways } }))
  const covered = altering('D 4,9', ({ status }, view) => (status === 'hidden' ? { lastSeen: view(3, -400) } : {}))
  const { see } = table(GREED, {}, underTheHand, covered)
  const seen = see('$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 R*17,2', `${KEPT} D@4,9 G@5,9`, `${KEPT} G@5,9 D@9,4 hand`)
  expect(seen.rolls).toEqual(['$ $ $ D G R', 'D'])
})

test('four dice are a throw if one flew in the open, though the hand hid the others and their faces are not new', () => {
  const lately = (one) => ({
    ...one,
    tracks: one.tracks.map((track) => (track.status === 'gone' ? { ...track, lastSeen: track.lastSeen - 500 } : track))
  })
  const { see } = table(GREED, {}, lately)
  const seen = see('G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 $*17,2', 'G@2,1 D@5,2 R@9,5 Eg@10,6 $@11,5 R*16,6')
  expect(seen.rolls).toEqual(['G D R R Eg $', 'R Eg $ R'])
})
