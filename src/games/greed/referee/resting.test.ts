import { expect, test } from 'vitest'
import { altering, sighting, table } from '../../../../testing/table'
import { misfit, restingAt } from './resting'
import { throwOf } from './throws'

const FARKLE = 'game farkle / players Ann, Ben'
const quiet = { asks: [], notice: undefined }

test('a thrown die that lies close behind another is not taken for one that was kept', () => {
  const seen = table(FARKLE).see(
    '1*2,1 5*5,2 2*8,1 3*11,2 4*14,1 4*17,2',
    '1@1,7',
    '1@1,7 6#9,3 5#9.1,3.5 1#10,3 6#11,4 2#10,4.5'
  )
  expect(seen).toMatchObject({ rolls: ['1 5 2 3 4 4', '6 5 1 6 2'], ...quiet })
})

test('a die that was put aside and is now hidden was kept, rather than one that is gone', () => {
  const early = altering('D 11,2', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(1, 1900), goneAt: view(1, 2000) } : {}
  )
  const { see } = table('game greed / players Ann, Ben', {}, early)
  see('$*2,1 $*5,2 R*8,1 D*11,2 G*14,1 R*17,2', 'G@1,7')
  see('$*3,5 R*6,5 Eg*9,5 G*12,5 Eb*15,5 hand')
  expect(see('$@3,5 R@6,5 Eg@9,5 G@12,5 Eb@15,5 hand')).toMatchObject({
    news: expect.stringMatching(/^Ann keeps G/),
    ...quiet
  })
})

test('it is in doubt that play went on, if the kept die was gathered up with the rest and is not seen again', () => {
  const { see } = table(FARKLE)
  see('1*2,1 2*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '1@1,7', '1@1,7 5*3,3 2*6,3 3*9,3 4*12,3 6*15,3', '')
  expect(see('5=2,5 2*6,5 3*9,5 2*12,6 4*14,4 6?=17,6').asks).toContain('Which dice were thrown?')
})

test('a question about a close call does not go away merely because the play has been recorded', () => {
  const { see } = table(FARKLE)
  const straight = '1*2,3 2*6,7 3*8,4 4*12,4 5*14,3 6*17,6'
  const aside = (track) => ({ arrival: { ...track.arrival, from: [0, 130] } })
  const faces = ['1 1,5', '2 4,6', '2 7,5', '3 10,6', '4 13,5', '6 16,6']
  const near = table(FARKLE, {}, ...faces.map((face) => altering(face, aside)))
  const next = '1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6'
  expect(see(`${straight} from:left`, `${next} from:left`).asks).toEqual([])
  near.see(`${straight} from:left`, `${next} from:left`)
  expect(near.see(next.replaceAll('*', '@')).asks).toEqual(['All six dice scored. Whose throw is this?'])
})

test('it asks when two dice are nowhere to be seen, though they could have been kept', () => {
  const seen = table(FARKLE).see('1*2,1 1*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '', '6*3,5 4*7,6 6*11,5 5*15,6')
  expect(seen.asks).toEqual(['Which dice were thrown?'])
})

test('a kept die that a cup has long hidden, on the very spot where it lay, was not thrown', () => {
  const hidden = altering('1 5,2', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(2, -3000), goneAt: view(2, 50) } : {}
  )
  const { see } = table(FARKLE, {}, hidden)
  const seen = see('1*2,1 1*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '1@2,1 1%5.1,2 6#7,4 5#8,4 2#7,5 3#8,5')
  expect(seen.rolls.at(-1)).toBe('6 5 2 3')
})

test('a find that turns up against a die which has long lain there is the doubtful one, though it is the upper', () => {
  const { see } = table(FARKLE)
  see('1*2,1 5*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '1@1,7 5@3,7')
  expect(see('1@1,7 5@3,7 2*3,6.55 6*9,3 5*12,3 1*15,3 6*11,5').rolls.at(-1)).toBe('6 5 1 6')
})

/** The times are in milliseconds from the third view. */
const caughtInTheAir = (piece: string, since: number, lastSeen: number, goneAt: number) =>
  altering(piece, (_, view) => ({
    status: 'gone',
    earliest: view(3, since - 50),
    since: view(3, since),
    lastSeen: view(3, lastSeen),
    goneAt: view(3, goneAt)
  }))

test('dice that a stalled camera caught in the air are not taken for kept or spare ones', () => {
  const inFlight = (piece: string) => caughtInTheAir(piece, -500, -100, 10)
  const landedFirst = altering('6 7,3', (_, view) => ({ earliest: view(3, -550), since: view(3, -500) }))
  const { see } = table(FARKLE, {}, inFlight('5 3,2'), inFlight('1 5,1'), landedFirst)
  see('1*2,1 5*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '1@1,7')
  expect(see('1@1,7 5*3,2 1*5,1 6*7,3 5*9,3 1*12,3 6*15,3 2*11,5')).toMatchObject({
    rolls: ['1 5 2 3 4 4', '6 5 1 6 2'],
    ...quiet
  })
})

test('a die that a stalled camera caught in the air is not counted twice, though a kept die is faint', () => {
  const inFlight = caughtInTheAir('1 5,1', -400, -150, 50)
  const landedFirst = altering('6 7,3', (_, view) => ({ earliest: view(3, -450), since: view(3, -400) }))
  const landedNext = ['5 9,3', '3 12,3'].map((piece) => altering(piece, (_, view) => ({ earliest: view(3, -150) })))
  const faint = altering('1 3,9', ({ reading }) => ({
    presence: 0.65,
    reading: { ...reading, sure: false, doubt: 'presence' }
  }))
  const { see } = table(FARKLE, {}, inFlight, landedFirst, ...landedNext, faint)
  const kept = '5@1,9 1@2,9 1@3,9'
  see('1*2,1 5*5,2 1*8,1 2*11,2 4*14,1 5*17,2', kept)
  expect(see(`${kept} 1*5,1 6*7,3 5*9,3 3*12,3`)).toMatchObject({ rolls: ['1 5 1 2 4 5', '6 5 3'], ...quiet })
})

test('a die that is put down with the face of one still lying in the roll counts as the one that left', () => {
  const { see } = table('game greed / players Ann, Ben')
  const rest = 'G@5,2 R@8,1 $@11,2 Eb@14,1 Eb@17,2'
  see(`D*2,1 ${rest.replaceAll('@', '*')}`, `G@1,7 ${rest}`)
  expect(see('G@1,7 G*3,4 D*6,4 R*9,4 Eg*12,4 R*15,4')).toMatchObject({
    news: expect.stringMatching(/^Ann keeps D/),
    asks: ['Which dice were kept?']
  })
})

test('it asks about a keep of which one die stayed where it fell, and another seems to have been carried off', () => {
  const asksWith = (one: string) => {
    const wasHidden = altering(one.replace('=', ' '), (track, view) => ({
      earliest: view(2, -2000),
      arrival: { ...track.arrival, handLingered: 0.8, ways: { flew: 0.15, slammed: 0, placed: 0.85 } }
    }))
    const left = altering('1 2,1', (track, view) =>
      track.status === 'gone' ? { lastSeen: view(2, -2300), goneAt: view(2, -1200) } : {}
    )
    const { see } = table(FARKLE, {}, wasHidden, left)
    return see('1*2,1 5*5,2 2*8,1 2*11,2 4*14,1 6*17,2', `5@5,2 1*3,5 4*7,6 4*11,5 1*15,6 ${one}`).asks
  }
  expect([asksWith('1=6.2,2'), asksWith('1=12,3')]).toEqual([[], ['Which dice were thrown?']])
})

test('a die that is put aside and misread is no throw of the one that still lies in the roll', () => {
  const halfThrown = altering('R 3,7', (track) => ({
    arrival: { ...track.arrival, ways: { flew: 0.16, slammed: 0, placed: 0.84 }, clearOfHands: 0.9, bareBefore: 1 }
  }))
  const { see } = table('game greed / players Ann, Ben', {}, halfThrown)
  const seen = see('Eb*2,1 R*5,2 D*8,1 G*11,2 Eb*14,1 Eb*17,2', 'R@5,2 D@8,1 G@11,2 Eb@14,1 Eb@17,2 R?=3,7')
  expect(seen).toMatchObject({ rolls: { length: 1 }, ...quiet })
})

test('a kept die that a pouring arm hid for seconds does not make a foul of the throw before', () => {
  const uncovered = (piece: string, count: number) =>
    altering(piece, (track, view) => ({
      earliest: view(count, -1200),
      arrival: { ...track.arrival, handLingered: 1, underCup: 1, clearOfHands: 0, tumbling: 0, bareBefore: 0 }
    }))
  const longHidden = (piece: string, count: number) => altering(piece, (_, view) => ({ earliest: view(count, -2000) }))
  const lifted = (piece: string, count: number) =>
    altering(piece, (track, view) =>
      track.status === 'gone' ? { lastSeen: view(count, -2100), goneAt: view(count, -2050) } : {}
    )
  const kept = [uncovered('D 1,6', 2), longHidden('D 1,6', 2), uncovered('G 2,6', 3), longHidden('G 2,6', 3)]
  const { see } = table('game greed / players Ann, Ben', {}, ...kept, lifted('D 2,1', 2), lifted('G 5,4', 3))
  const { rolls } = see(
    'D*2,1 R*5,2 R*8,1 $*11,2 Eb*14,1 Eg*17,2',
    'D*1,6 G*5,4 $*8,5 Eb*11,4 Eg*14,5 R*17,4',
    'D@1,6 G*2,6 Eg*6,1 R*9,2 Eg*12,1 $*15,2'
  )
  expect(rolls).toEqual(['D R R $ Eb Eg', 'G $ Eb Eg R', 'Eg R Eg $'])
})

test('kept dice that a pouring arm uncovers beside the throw raise a question', () => {
  const longHidden = (piece: string) =>
    altering(piece, (track, view) => ({
      earliest: view(2, -2000),
      arrival: { ...track.arrival, handLingered: 1, underCup: 1, clearOfHands: 0, tumbling: 0, bareBefore: 0 }
    }))
  const lifted = (piece: string) =>
    altering(piece, (track, view) =>
      track.status === 'gone' ? { lastSeen: view(2, -2100), goneAt: view(2, -2050) } : {}
    )
  const changes = [...['1 1,6', '1 2,6'].map(longHidden), ...['1 2,1', '1 5,2', '1 8,1'].map(lifted)]
  const { see } = table('game farkle / players Ann, Ben', {}, ...changes)
  const { asks } = see('1*2,1 1*5,2 1*8,1 2*11,2 2*14,1 4*17,2', '1@1,7 1*1,6 1*2,6 3*6,1 3*9,2 5*12,1')
  expect(asks).toEqual(['Which dice were thrown?'])
})

test('a kept die that was glimpsed before the arm hid it is no part of the next throw', () => {
  const glimpsed = altering('1 1,6', (track, view) => ({
    since: view(2, 0),
    ...(track.status === 'gone' && { lastSeen: view(2, 200), goneAt: view(3, 0) })
  }))
  const { see } = table('game farkle / players Ann, Ben', {}, glimpsed)
  const { rolls } = see('1*2,1 6*5,2 6*8,1 6*11,2 5*14,1 3*17,2', '1@1,6', '1*1.05,6 4*6,1 4*9,2 4*12,1 5*15,2 6*17,4')
  expect(rolls[1]).toBe('4 4 4 5 6')
})

test('a kept die that is misread where it lies does not outweigh its roll by lying there for more throws', () => {
  const leansToAOne = altering('5 2,1', () => ({ chances: { 5: 0.995, 1: 0.005 } }))
  const leansToAFive = altering('1 1,9', () => ({ chances: { 1: 0.95, 5: 0.05 } }))
  const { rolls } = table(FARKLE, {}, leansToAOne, leansToAFive).see(
    '5*2,1 2*5,2 2*8,1 3*11,2 4*14,1 4*17,2',
    '1@1,9',
    '1@1,9 1*3,5 2*6,5 3*9,5 3*12,6 4*14,4',
    '1@1,9 1@2,9',
    '1@1,9 1@2,9 5*4,2 2*7,3 6*10,2 6*13,3',
    '1@1,9 1@2,9 5@3,9',
    '1@1,9 1@2,9 5@3,9 1*5,5 3*8,6 4*11,5'
  )
  expect(rolls[0]).toBe('5 2 2 3 4 4')
})

test('a kept die that may have been turned over leaves the other kept dice their own faces', () => {
  const tracks = sighting('D@2,5 G@3,5 R*9,2').tracks.map((die) => ({ ...die, chances: { [die.reading.face]: 0.99 } }))
  const [turned] = tracks
  const scene = { tracks, leavesKeptDice: 0, countsAs: (die) => (die === turned ? 'G' : undefined) }
  const resting = restingAt(throwOf(tracks.slice(2), 5), [], scene)
  expect(misfit(resting, ['G', 'D'], [], scene)).toBeLessThan(0.1)
})

test('a kept die that an unmarked sleeve hid is found again almost on its spot, and makes no throw of six', () => {
  const hidden = altering('1 1,6', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(3, -2950), goneAt: view(3, -2800) } : {}
  )
  const uncovered = altering('1 1.15,6', ({ arrival }) => ({
    arrival: { ...arrival, clearOfHands: 0, ways: { flew: 0.8, slammed: 0, placed: 0.2 } }
  }))
  const { see } = table(FARKLE, {}, hidden, uncovered)
  const { rolls } = see('1*2,1 5*5,2 2*8,1 2*11,2 2*14,1 6*17,2', '1@1,6', '1*1.15,6 3*6,1 3*9,2 4*12,1 2*15,2 6*17,4')
  expect(rolls[1]).toBe('3 3 4 2 6')
})

test('a die that was left lying, and that the throwing arm hid for seconds and nudged, is still kept', () => {
  const hidden = altering('1 8,4', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(2, -2600), goneAt: view(2, -50) } : {}
  )
  const { see } = table(FARKLE, {}, hidden)
  const seen = see('2*2,1 4*5,2 1*8,4 6*11,2 6*14,1 3*17,2', '1#8.4,4 6#9.5,4 2#10,5 5#9,3 1#11,4 3#10.5,3')
  expect(seen).toMatchObject({ rolls: ['2 4 1 6 6 3', '6 2 5 1 3'], ...quiet })
})

test.each([
  ['1', '2.05,1'],
  ['5', '5.05,2']
])('of two dice that a cup hides through a throw, the %s that is then found in its place was kept', (face, at) => {
  const hidden = ['1 2,1', '5 5,2'].map((piece) =>
    altering(piece, ({ status }, view) => (status === 'lying' ? {} : { lastSeen: view(3, -2500) }))
  )
  const foundAgain = altering(`${face} ${at}`, (_, view) => ({ earliest: view(3, 500), since: view(3, 550) }))
  const { see, session } = table(FARKLE, {}, foundAgain, ...hidden)
  see('1*2,1 5*5,2 2*8,1 3*11,2 4*14,1 4*17,2', '1@2,1 5@5,2', '2*6,5 3*9,5 4*12,5 6*15,5 5*18,5 hand')
  expect(see(`${face}@${at} 2@6,5 3@9,5 4@12,5 6@15,5 5@18,5`).asks).toEqual([])
  expect(session.plays.at(-1)?.moves[0]).toEqual({ type: 'keep', dice: [face] })
})

test('a die that looks put down, but left the hand with a throw and lies far from the kept dice, was thrown', () => {
  const ways = { flew: 0.01, slammed: 0, placed: 0.99 }
  const smeared = altering('1 4,3', ({ arrival }) => ({ arrival: { ...arrival, bareBefore: 0.5, ways } }))
  const liftedLate = altering('1 8,1', ({ status }, view) =>
    status === 'gone' ? { lastSeen: view(3, -2000), goneAt: view(3, -1000) } : {}
  )
  const { see } = table(FARKLE, {}, smeared, liftedLate)
  see('1*2,1 5*5,2 1*8,1 3*11,2 6*14,1 6*17,2', '5@3,7 1@5,7 1@8,1')
  expect(see('5@3,7 1@5,7 1=4,3 1*7,4 3*9,3 4*11,4').rolls.at(-1)).toBe('1 1 3 4')
})
