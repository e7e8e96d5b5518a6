import { expect, test } from 'vitest'
import { altering, sighting, table } from '../../../../testing/table'
import { facesShown } from '../../../core/tracks'
import { liesNearWhereItsTwinLay } from '../../../core/twins'
import { least } from '../../../util/lists'
import { cameFromNowhere } from './company'
import { restingAt } from './resting'
import { possibleThrows, throwOf } from './throws'

const FARKLE = 'game farkle / players Ann, Ben / rules minimal'

test('a kept die that a throw knocks aside counts once', () => {
  const knocked = altering('5 2,3', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(2, 0), goneAt: view(2, 50) } : {}
  )
  const landedLate = altering('5 2.7,3', (_, view) => ({ earliest: view(2, 0), since: view(2, 80) }))
  const seen = table(FARKLE, {}, knocked, landedLate).see(
    '5*2,3 1*5,2 5*8,1 5*11,2 5*14,1 6*17,2',
    '5=2.7,3 1@5,2 3*8,5 4*11,6 3*14,5 1*17,6'
  )
  expect(seen).toMatchObject({ news: expect.stringMatching(/^Ann keeps (1,? 5|5,? 1)/), asks: [] })
})

test('a last die that is thrown under the hand and knocks a kept one is asked about, and then counted', () => {
  const knocked = altering('D 4,5', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(4, -400), goneAt: view(4, 0) } : {}
  )
  const { see } = table('game greed / players Ann, Ben', {}, knocked)
  see('D*2,1 G*5,2 R*8,1 R*11,2 $*14,1 Eb*17,2', 'D@2,5 G@2,6.5 D*8,4 G*11,4 D*14,4 Eb*17,4')
  see('D@2,5 G@2,6.5 D@4,5 G@3,6.5 D@4,6.5 Eb@17,4')
  expect(see('D@2,5 G@2,6.5 D@4.8,4.6 G@3,6.5 D@4,6.5 Eb@3.2,5').notice).toBe('Was that a throw?')
  const { rolls, asks } = see('', 'G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2')
  expect({ rolls: rolls.slice(2), asks }).toEqual({ rolls: ['Eb', 'G D R R Eg Eb'], asks: [] })
})

test('a faint seventh die that overlaps a thrown one is no die', () => {
  const faint = altering('1 9.3,2.3', () => ({ presence: 0.94 }))
  const seen = table(FARKLE, {}, faint).see(
    '5*2,1 1*5,2 5*8,1 5*11,2 4*14,1 3*17,2',
    '5@2,6 1@3,6 5@4,6 5@5,6',
    '5@2,6 1@3,6 5@4,6 5@5,6 4#8,3 5#9.1,2.95 1#9.3,2.3'
  )
  expect(seen.rolls.at(-1)).toBe('4 5')
})

test('two dice are thrown by an arm that then uncovers four kept ones, and they are no heap of six', () => {
  const kept = ['1 5,6', '1 4,6.5', '1 5,7', '5 6,6.5']
  const hiddenLong = kept.map((piece) => altering(piece, (_, view) => ({ earliest: view(2, -2800) })))
  const pickedUpFirst = ['1 2,1', '1 8,1', '1 14,1', '5 5,2'].map((piece) =>
    altering(piece, (track, view) => (track.status === 'gone' ? { lastSeen: view(2, -3000) } : {}))
  )
  const ways = { flew: 0.96, slammed: 0, placed: 0.04 }
  const underTheHand = ['3 6,5', '3 6.5,4'].map((piece) =>
    altering(piece, ({ arrival }) => ({ arrival: { ...arrival, ways } }))
  )
  const seen = table(FARKLE, {}, ...hiddenLong, ...pickedUpFirst, ...underTheHand).see(
    '1*2,1 5*5,2 1*8,1 5*11,2 1*14,1 6*17,2',
    '1@5,6 1@4,6.5 1@5,7 5@6,6.5 3=6,5 3=6.5,4'
  )
  expect(seen.rolls.at(-1)).toBe('3 3')
})

test('a die that only crowded another was never asked about, so a faint find after it goes is no second throw of it', () => {
  const ways = { flew: 0.08, slammed: 0, placed: 0.92 }
  const faint = altering('1 12,5', ({ arrival }) => ({
    presence: 0.85,
    arrival: { ...arrival, clearOfHands: 0.3, ways }
  }))
  const roll = '4#8,5 1#9,3 3#10,5 2#11,4 5#12,3'
  const seen = table(FARKLE, {}, faint).see(`${roll} 6#9.4,3.3`, `${roll.replaceAll('#', '@')} 1?*12,5`)
  expect(seen).toMatchObject({ rolls: ['4 1 3 2 5 6'], asks: [] })
})

test('a faint find elsewhere does not hold up a stick by six dice in the strip', () => {
  const faint = altering('2 10,0', ({ reading }) => ({
    presence: 0.76,
    reading: { ...reading, sure: false, doubt: 'presence' }
  }))
  const { see } = table(FARKLE, {}, faint)
  see('1*2,1 1*5,2 1*8,1 3*11,2 4*14,1 6*17,2')
  expect(see('1@2,8.5 1@4,8.5 1@6,8.5 3@8,8.5 4@10,8.5 6@12,8.5 2@10,0').scores).toEqual({ Ann: 1000, Ben: 0 })
})

test('a sound die that is thrown again is asked about only if its face changes', () => {
  const asksAfter = (face: string) =>
    table(FARKLE).see('1*2,1 3*5,2 4*8,1 4*11,2 6*14,1 6*17,2', `${face}*2,6 3@5,2 4@8,1 4@11,2 6@14,1 6@17,2`).asks
  expect(asksAfter('5')).toEqual(['One die was thrown again or fell over. Is it part of the same roll?'])
  expect(asksAfter('1')).toEqual([])
})

test('a faint find that seems to land with a throw is no fifth die of it, when two kept ones lie there', () => {
  const faint = altering('2 13,5', ({ reading }) => ({
    presence: 0.63,
    reading: { ...reading, sure: false, doubt: 'presence' }
  }))
  const seen = table(FARKLE, {}, faint).see(
    '5*2,1 5*5,2 2*8,1 3*11,2 4*14,1 6*17,2',
    '5@2,1 5@5,2 1*8,4 3*11,6 4*14,4 6*17,6 2*13,5'
  )
  expect(seen).toMatchObject({ rolls: ['5 5 2 3 4 6', '1 3 4 6'], asks: [] })
})

test.each([
  ['is scored with a question if one shows a new face', '2@8,8.5 3@10,7', ['2 3'], ['Was that a throw?']],
  ['is no throw if they show their old faces', '4@8,8.5 3@10,7', [], []]
])('a pair that a hand uncovers at the keep strip %s', (_, pair, thrown, questions) => {
  const kept = '5@2,9 5@3,9 5@4,9 5@5,9'
  const { see } = table(FARKLE)
  see('5*2,1 5*5,2 5*8,1 5*11,2 4*14,1 3*17,2', `${kept} 4@14,1 3@17,2`)
  const { rolls, asks, notice } = see(`${kept} ${pair}`)
  expect([rolls.slice(1), asks, notice]).toEqual([thrown, questions, undefined])
})

test('a die that looks put down, but came to a bare place along with a thrown one, is asked about', () => {
  const kept = 'G@2,6 D@3,6 D@4,6'
  const ways = { flew: 0.01, slammed: 0, placed: 0.99 }
  const smeared = altering('D 11,3', ({ arrival }) => ({ arrival: { ...arrival, bareBefore: 0.4, ways } }))
  const { see } = table('game greed / players Ann, Ben', {}, smeared)
  see('G*2,1 D*5,1 D*8,1 R*11,2 $*14,1 Eb*17,2', `${kept} D*5,2 D*9,4 $*13,4`, `${kept} D@5,6 D@5,2 $@13,4`)
  expect(see(`${kept} D@5,6 D*12,4 D=11,3`).asks).toEqual(['Which dice were thrown?'])
})

test('a throw knocks a kept 5 and leaves another beside it, and only one of the two was thrown', () => {
  const knocked = altering('5 10,4', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(4, -1000), goneAt: view(4, 0) } : {}
  )
  const ways = { flew: 0.6, slammed: 0.3, placed: 0.1 }
  const underTheHand = ['5 10.5,3.5', '5 10.6,4.6'].map((piece) =>
    altering(piece, ({ arrival }) => ({ arrival: { ...arrival, handLingered: 1, ways } }))
  )
  const { asks, rolls } = table(FARKLE, {}, knocked, ...underTheHand).see(
    '1*2,1 6*5,2 2*8,1 3*11,2 4*14,1 4*17,2',
    '1@2,1 5*10,4 5*5,5 1*7,6 2*14,4 4*17,5',
    '1@2,1 5@10,4',
    '1@2,1 5@10.5,3.5 5@10.6,4.6 1*9.6,2.2 1*9.1,4.2 3*4,4'
  )
  expect({ last: rolls.at(-1), asks }).toEqual({ last: '5 1 1 3', asks: [] })
})

test('a last die that stops just in front of a kept one is a throw', () => {
  const kept = 'G@2,3 G@5,2 G@8,3 G@11,2 G@14,3'
  const { rolls, asks } = table('game greed / players Ann, Ben').see(
    'G*2,3 G*5,2 G*8,3 G*11,2 G*14,3 Eb*17,2',
    kept,
    `${kept} $*8,3.55`
  )
  expect({ rolls: rolls.slice(1), asks }).toEqual({ rolls: ['$'], asks: [] })
})

test('a kept die that a throw sends sliding was not carried off, where kept dice are left lying', () => {
  const hit = altering('Eg 8,3', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(2, -600), goneAt: view(2, -500) } : {}
  )
  const seen = table('game greed / players Ann, Ben', {}, hit).see(
    'G*2,1 Eg*5,2 Eg*8,3 Eg*11,2 R*14,1 D*17,2',
    'G@2,1 Eg@5,2 Eg@11,2 D*6,6 Eg*7,4 G*10,5'
  )
  expect({ rolls: seen.rolls.slice(1), asks: seen.asks }).toEqual({ rolls: ['D G'], asks: [] })
})

test('of seven dice that land together, the spare is the one that overlaps another with its face', () => {
  const fainter = altering('G 5.4,1.5', () => ({ presence: 0.99 }))
  const late = altering('R 17,2', (_, view) => ({ since: view(1, 300) }))
  const seen = table('game greed / players Ann, Ben', {}, fainter, late).see(
    'D*2,1 G*5,2 G*5.4,1.5 R*8,1 R*11,2 Eg*14,1 R*17,2'
  )
  expect({ rolls: seen.rolls, asks: seen.asks }).toEqual({ rolls: ['D G R R Eg R'], asks: [] })
})

test('a thrown die that a later one of the same throw nudges is not taken for a kept one too', () => {
  const tracks = sighting('5@2,1 1*8,5 1*8.4,5 3*11,6').tracks
  const [kept, nudged, , other] = tracks
  Object.assign(nudged, { since: other.since - 600, lastSeen: other.since - 50, status: 'gone', goneAt: other.since })
  const scene = { tracks, countsAs: () => undefined }
  expect(restingAt(throwOf([nudged, other], 5), [], scene).seen).toEqual([kept])
})

test('a kept die that was hidden with only one die of a throw is no part of its heap', () => {
  const dice = sighting('$*2,5 $*5,4 $*7,6 D*10,5 G@10,6.2').tracks.map((die, index) =>
    index < 3 ? die : { ...die, earliest: die.since - 2400 }
  )
  const pickedUp = { ...sighting('G*15,1').tracks[0], id: 0, status: 'gone', since: 0, earliest: 0, lastSeen: 2000 }
  const throws = possibleThrows([pickedUp, ...dice], 0, () => false, {
    manners: [],
    picture: { width: 1000, height: 500 }
  })
  expect(facesShown(least(throws, ({ evidence }) => -evidence).dice)).toEqual(['$', '$', '$', 'D'])
})

test('after a hand-over, a die that lands unseen with the face of one that scored was thrown, and not kept', () => {
  const ways = { flew: 0.6, slammed: 0, placed: 0.4 }
  const underTheArm = altering('5 1,5', ({ arrival }, view) => ({
    earliest: view(3, -2100),
    arrival: { ...arrival, ways }
  }))
  const pickedUpFirst = altering('5 3,3', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(3, -2800) } : {}
  )
  const { rolls, asks } = table(FARKLE, {}, underTheArm, pickedUpFirst).see(
    '2*2,1 3*5,2 6*8,1 3*11,2 2*14,1 5*17,2',
    '6@1,3 1@2,3 5@3,3 1@1,4 3@2,4 1@3,4',
    '5=1,5 5*9,5 3*7,2 1*12,3 1*14,6 2*16,4'
  )
  expect({ last: rolls.at(-1), asks }).toEqual({ last: '5 5 3 1 1 2', asks: [] })
})

test('a last die that is dropped just in front of a kept one, and plainly shows another face, is a throw', () => {
  const ways = { flew: 0.09, slammed: 0, placed: 0.91 }
  const dropped = altering('1 8.2,3.2', ({ arrival }) => ({ arrival: { ...arrival, ways, bareBefore: 1 } }))
  const { rolls } = table(FARKLE, {}, dropped).see(
    '5*2,1 3*5,2 3*8,3 3*11,2 5*14,1 4*17,2',
    '5@2,1 3@5,2 3@8,3 3@11,2 5@14,1 1=8.2,3.2'
  )
  expect(rolls.at(-1)).toBe('1')
})

test.each([
  ['lay bare', -1200, false],
  ['stayed hidden', -20, true]
])('a die that shows near the place of its twin is judged by whether that place %s', (_, goneMs, mayBe) => {
  const [twin, die] = sighting('5*4,4 5=4,4.25').tracks
  const left = { ...twin, status: 'gone', since: 0, lastSeen: die.since - 1500, goneAt: die.since + goneMs }
  expect(liesNearWhereItsTwinLay(die, [left, die])).toBe(mayBe)
})

test('a mark on the table that passes for a die in the midst of a throw does not oust one that looks cocked', () => {
  const ways = { flew: 0.17, slammed: 0, placed: 0.83 }
  const mark = altering('1 6,3', ({ arrival }) => ({ presence: 0.87, arrival: { ...arrival, ways } }))
  const { rolls } = table(FARKLE, {}, mark).see('6*5,1 3*5,2.2 5*5,3.4 2*4,4.5 4*7,4.5 2/*2,5 1*6,3')
  expect(rolls).toEqual(['6 3 5 2 4 2'])
})

test('a find with no face to speak of does not oust a plain die that another crowds', () => {
  const mark = altering('1 9,6', () => ({ presence: 0.71, chances: { 1: 0.14 } }))
  const { rolls } = table(FARKLE, {}, mark).see('3*2,2 1*4,1 5*8,2 5*8,2.5 1*13,4 3*7,6 1?*9,6')
  expect(rolls).toEqual(['3 1 5 5 1 3'])
})

test('a poured die that fingers hide as it lands stays in the roll when they pick it up', () => {
  const hiddenAtOnce = altering('6 14,7', ({ since, status, arrival }) => ({
    status: status === 'gone' ? status : 'hidden',
    lastSeen: since + 100,
    arrival: { ...arrival, underCup: 1 }
  }))
  const { rolls, asks } = table(FARKLE, {}, hiddenAtOnce).see('1*3,1 1*8,3 3*6,3 2*6,6 6*4,5 6*14,7', '1@3,1 1@8,3')
  expect({ rolls, asks }).toEqual({ rolls: ['1 1 3 2 6 6'], asks: [] })
})

test.each([
  ['on its spot', '12,5.1'],
  ['short of it', '11.9,5.7']
])('a die that looks put down was thrown if it knocked a kept one away as the others flew, and stopped %s', (_, at) => {
  const ways = { flew: 0.02, slammed: 0, placed: 0.98 }
  const knocked = altering('G 12,5', (track, view) =>
    track.status === 'gone' ? { lastSeen: view(3, -350), goneAt: view(3, 50) } : {}
  )
  const underTheHand = [`D ${at}`, 'G 12.2,4.1'].map((piece) =>
    altering(piece, ({ arrival }, view) => ({ earliest: view(3, -400), arrival: { ...arrival, ways } }))
  )
  const { see, session } = table('game greed / players Ann, Ben', {}, knocked, ...underTheHand)
  see('R*8,5 Eb*11,3 D*10,1 D*10,6 Eg*3,5 G*12,5', 'G@12,5')
  see(`G=12.2,4.1 D=${at} D*10,4 D*8,3 Eb*7,6 $*6,3`)
  expect(session.plays.at(-1)?.moves[0]).toEqual({ type: 'keep', dice: ['G'] })
})

test.each([
  ['no die that was picked up showed its face', 'G', true],
  ['a die with its face was picked up, and may have been put there', 'R', false]
])('a die that flew to a place which the arm had long hidden needs a throw to explain it: %s', (_, lifted, isOdd) => {
  const [old, flown] = sighting(`${lifted}*15,1 R*5,5`).tracks
  const die = { ...flown, earliest: flown.since - 2200 }
  const times = { earliest: 0, since: 0, lastSeen: die.earliest - 300, goneAt: die.earliest }
  expect(cameFromNowhere(die, [{ ...old, ...times, status: 'gone' }, die], false)).toBe(isOdd)
})

test('of dice that a hand uncovers together, one that lies where its twin did is likelier kept than thrown', () => {
  const uncovered = sighting('4@8,4.2 1@9.2,4.2 6@6.8,4 4@11,3.4 5@12.1,3').tracks
  const [{ since }, five] = [uncovered[0], uncovered.at(-1)]
  const times = { earliest: since - 5000, since: since - 5000, lastSeen: since - 1000, goneAt: since + 100 }
  const pickedUp = sighting('4@2,1 1@5,1 6@8,1 4@15,1').tracks
  const twins = [five, ...pickedUp].map((die, index) => ({ ...die, ...times, id: -index, status: 'gone' }))
  const throws = possibleThrows([...twins, ...uncovered], since - 1, () => false, {
    manners: [],
    picture: { width: 1000, height: 500 }
  })
  const evidenceFor = (faces: string) => throws.find(({ dice }) => facesShown(dice).join(' ') === faces).evidence
  expect(evidenceFor('4 1 6 4')).toBeGreaterThan(evidenceFor('4 1 6 4 5'))
})
