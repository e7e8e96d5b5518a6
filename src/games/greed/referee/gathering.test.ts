import { expect, test } from 'vitest'
import { altering, table } from '../../../../testing/table'

const IN_TWO_MINDS = { handLingered: 0.8, clearOfHands: 0, ways: { flew: 0.6, slammed: 0, placed: 0.4 } }

/** A 1 has been put aside. The other 1 leaves `ms` before the next throw, and a 1 shows up among the kept dice with it. */
function afterTheOtherLeft(ms: number) {
  const left = altering('1 5,2', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(3, -ms), goneAt: view(3, 300 - ms) } : {}
  )
  const unclear = altering('1 3,8', ({ arrival }) => ({ arrival: { ...arrival, ...IN_TWO_MINDS } }))
  return table('game farkle / players Ann, Ben', {}, left, unclear).see(
    '1*2,1 1*5,2 3*8,1 4*11,2 4*14,1 6*17,2',
    '1@1,8 1@5,2 3@8,1 4@11,2 4@14,1 6@17,2',
    '1@1,8 1=3,8 3*6,4 3*9,5 2*12,4 5*15,5'
  )
}

test('a die that was gathered up with the rest was thrown, though it lands by the kept ones with the same face', () => {
  expect(afterTheOtherLeft(1500).rolls.at(-1)).toBe('1 3 3 2 5')
})

test('one that left well ahead of the rest was kept', () => {
  expect(afterTheOtherLeft(2800).rolls.at(-1)).toBe('3 3 2 5')
})

test('two 5s of three that left ahead of the rest were kept, since few would break up the three', () => {
  const unclear = (piece: string) =>
    altering(piece, ({ arrival }) => ({
      arrival: { ...arrival, handLingered: 0.8, ways: { flew: 0.73, slammed: 0, placed: 0.27 } }
    }))
  const left = (piece: string) =>
    altering(piece, (track, view) =>
      track.status === 'gone' ? { lastSeen: view(3, -2800), goneAt: view(3, -2500) } : {}
    )
  const changes = [...['5 3,8', '5 5,8'].map(unclear), ...['5 5,2', '5 8,1'].map(left)]
  const { rolls } = table('game farkle / players Ann, Ben', {}, ...changes).see(
    '5*2,1 5*5,2 5*8,1 2*11,2 2*14,1 4*17,2',
    '5@1,8 5@5,2 5@8,1 2@11,2 2@14,1 4@17,2',
    '5@1,8 5=3,8 5=5,8 3*9,5 6*12,4 1*15,5'
  )
  expect(rolls.at(-1)).toBe('3 6 1')
})

test('a die that comes where the table was bare a moment before another flew in was not put aside', () => {
  const underTheHand = altering('1 3,5', ({ arrival }, view) => ({
    earliest: view(3, -600),
    arrival: { ...arrival, handLingered: 0.9, ways: { flew: 0.16, slammed: 0, placed: 0.84 } }
  }))
  const closeToTheHand = altering('1 9,4', ({ arrival }) => ({ arrival: { ...arrival, clearOfHands: 0 } }))
  const kept = '1@1,8 1@2,8 1@3,8 5@4,8'
  const { see } = table(
    'game farkle / players Ann, Ben / roll 1 1 2 3 4 4 / keep 1 1',
    {},
    underTheHand,
    closeToTheHand
  )
  const { rolls } = see('1@1,8 1@2,8 1*5,2 5*8,1 1*11,2 6*14,1', `${kept} 1@11,2 6@14,1`, `${kept} 1*9,4 1=3,5`)
  expect(rolls.at(-1)).toBe('1 1')
})
