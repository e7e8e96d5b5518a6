import { expect, test } from 'vitest'
import { altering, sighting, stoppedAfter, table } from '../../../../testing/table'
import { hasToppled } from '../../../core/landing'

const greed = (...alterations) => table('game greed / players Ann, Ben', {}, ...alterations)
const ROLL = 'G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2'
const onceGone = (piece, change) => altering(piece, (track, view) => (track.status === 'gone' ? change(view) : {}))

test('a cocked die that topples where it stands takes its new face, in the same roll', () => {
  const topples = onceGone('Eb 17,2', (view) => ({ lastSeen: view(2, 0), goneAt: view(2, 100) }))
  const { rolls, asks } = greed(topples).see(ROLL.replace('Eb*', 'Eb/*'), 'G@2,1 D@5,2 R@8,1 R@11,2 Eg@14,1 $*17.3,2')
  expect({ rolls, asks }).toEqual({ rolls: ['G D R R Eg $'], asks: [] })
})

test('a die that lay until just before the throw, long after the rest were lifted, was kept and then knocked', () => {
  const staysLate = onceGone('G 2,1', (view) => ({ lastSeen: view(3, -550), goneAt: view(3, -300) }))
  const { news } = greed(staysLate).see(ROLL, 'G@2,1 D@5,2', 'G*3,1.5 D@5,2 $*4,4 $*6,5 R*9,5 Eb*12,6')
  expect(news).toMatch(/^Ann keeps (G, D|D, G) for/)
})

test('a die that is uncovered after the first of a throw has landed is a part of it', () => {
  const comesLast = ['R 6,3', 'R 7,3', '$ 6,4', 'Eb 7,4'].map((piece) =>
    altering(piece, (_, view) => ({ earliest: view(3, -700), since: view(3, 0) }))
  )
  const rollsOut = altering('Eg 12,5', (_, view) => ({ earliest: view(3, -450), since: view(3, -400) }))
  const { rolls } = greed(rollsOut, ...comesLast).see(ROLL, '', 'Eg*12,5 G=3,6 R#6,3 R#7,3 $#6,4 Eb#7,4')
  expect(rolls.map((roll) => roll.split(' ').length)).toEqual([6, 6])
})

test('a die that is found late is not asked about', () => {
  const late = (one) => ({
    ...one,
    tracks: one.tracks.filter(({ reading, since }) => one.time - since >= (reading.face === 'Eb' ? 1500 : 1000))
  })
  const { see, session } = greed(late)
  expect(see(ROLL).rolls).toEqual(['G D R R Eg Eb'])
  expect(session.record.events.map(({ type }) => type)).toEqual(['play'])
})

test('a doubtful die that has had few looks waits longer for its question than one that has had many', () => {
  const after = (ms: number, looks: number) => {
    const looked = altering('Eb 17,2', () => ({ looks }))
    return greed(looked, stoppedAfter({ ms })).see(ROLL.replace('Eb*', 'Eb?*')).asks
  }
  const asked = ['What does this die show?']
  expect([after(1000, 4), after(1000, 1), after(2000, 1)]).toEqual([asked, [], asked])
})

test('six dice from under a hand that may have thrown them are scored with a question', () => {
  const heap = ['G 1,3', 'D 2,3', 'R 3,3', 'R 1,4', 'Eg 2,4', 'Eb 3,4']
  const ways = { flew: 0.3, slammed: 0, placed: 0.7 }
  const inTwoMinds = heap.map((piece) => altering(piece, ({ arrival }) => ({ arrival: { ...arrival, ways } })))
  const seen = greed(...inTwoMinds).see(heap.map((piece) => piece.replace(' ', '@')).join(' '))
  expect(seen).toMatchObject({ rolls: ['G D R R Eg Eb'], asks: ['Was that a throw?'] })
})

test('kept dice that an arm has hidden since they were set down are no part of the throw that it makes', () => {
  const longHidden = ['G 1,5', 'D 2,5'].map((piece) => altering(piece, (_, view) => ({ earliest: view(3, -2000) })))
  const { news } = greed(...longHidden).see(ROLL, '', 'G*1,5 D*2,5 $*9,4 $*12,5 R*15,5 Eb*17,6')
  expect(news).toMatch(/^Ann keeps (G, D|D, G) for/)
})

test('of two dice that overlap, the fainter is taken for a side, even if it is the upper', () => {
  const faint = altering('Eb 7,1.55', () => ({ presence: 0.9 }))
  const { rolls } = greed(faint).see(ROLL, 'G@2,1 D@5,2 Eb*7,1.55 $*7,2 $*10,4 R*13,5 Eg*15,6')
  expect(rolls.at(-1)).toBe('$ $ R Eg')
})

test('a quick player may set one die aside, wait, and then snatch up the rest and throw them at once', () => {
  const snatched = ['G 2,1', 'R 8,1', 'R 11,2', 'Eg 14,1', 'Eb 17,2'].map((piece) =>
    onceGone(piece, (view) => ({ lastSeen: view(3, -600), goneAt: view(3, -300) }))
  )
  const seen = greed(...snatched).see(
    ROLL,
    'G@2,1 D@1,7 R@8,1 R@11,2 Eg@14,1 Eb@17,2',
    'D@1,7 G*6,6 $*4,4 $*8,5 D*12,5 D*15,6'
  )
  expect(seen).toMatchObject({ news: expect.stringMatching(/^Ann keeps D for/), asks: [], notice: undefined })
})

test('too few dice are no foul while more are still being found', () => {
  const noticeAfter = (ms: number) => {
    const foundLate = (one) => ({
      ...one,
      tracks: one.tracks.filter(({ reading, since }) => reading.face !== 'R' || one.time - since >= 1000)
    })
    return greed(foundLate, stoppedAfter({ ms })).see('G*2,1 D*5,2 R*8,1').notice
  }
  expect(noticeAfter(1000)).toBeUndefined()
  expect(noticeAfter(2000)).toMatch(/must throw 6 dice, not 3/)
})

test('a throw that waits for a hand to move says so within two seconds, until it is scored', () => {
  const { see } = greed()
  expect(see('G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 hand')).toMatchObject({
    rolls: [],
    notice: expect.stringMatching(/not scored yet/)
  })
  expect(see('G@2,1 D@5,2 R@8,1 R@11,2 Eg@14,1 Eb*17,2')).toMatchObject({ rolls: { length: 1 }, notice: undefined })
})

test.each([
  [600, expect.stringMatching(/picked up before it could be read/)],
  [2500, undefined]
])('half of a throw that is seen for %d ms is told of through the next, unless it was called foul', (ms, notice) => {
  const pickedUp = ['G 2,1', 'D 5,2', 'R 8,1'].map((piece) =>
    altering(piece, ({ since, lastSeen, status }) => ({ lastSeen: status === 'gone' ? since + ms : lastSeen }))
  )
  const { see } = greed(...pickedUp)
  expect(see('G*2,1 D*5,2 R*8,1', 'G*2,5 D*5,6 R*8,5 R*11,6 Eg*14,5 Eb*17,6')).toMatchObject({
    rolls: { length: 1 },
    notice
  })
  expect(see('G@2,5 G*5,3 $*8,2 D*11,3 R*14,2 $*17,3')).toMatchObject({ rolls: { length: 2 }, notice: undefined })
})

test.each([
  ['flew', 3],
  ['was put down', 2]
])('a last die from under a hand, with the face of a kept one that fingers now hide, %s', (how, rolls) => {
  const flew = how === 'flew' ? 0.97 : 0.02
  const ways = { flew, slammed: 0.01, placed: 0.99 - flew }
  const underTheHand = altering('$ 10,3', ({ arrival }) => ({ arrival: { ...arrival, handLingered: 1, ways } }))
  const { see } = greed(underTheHand)
  see(
    '$*2,1 $*5,2 $*8,1 R*11,2 Eg*14,1 Eb*17,2',
    '$@2,1 $@5,2 $@8,1 D*3,5 D*6,5 R*9,5',
    '$@2,1 $@5,2 $@8,1 D@3,5 D@6,5'
  )
  expect(see('$@2,1 $@5,2 D@3,5 D@6,5 $@10,3 hand').rolls).toHaveLength(rolls)
})

test('a throw that was asked about and never answered is offered again with the next, which it would change', () => {
  const { see, session } = greed()
  const kept = '$@2,1 $@5,2 $@8,1 D@3,5 D@6,5'
  see('$*2,1 $*5,2 $*8,1 R*11,2 Eg*14,1 Eb*17,2', '$@2,1 $@5,2 $@8,1 D*3,5 D*6,5 R*9,5')
  expect(see(`${kept} R@14,3`).notice).toBe('Was that a throw?')
  expect(see('', ROLL)).toMatchObject({ scores: { Ann: 800 }, asks: ['Was there another throw before this one?'] })
  const [{ id, seq, others }] = session.questions
  session.amend([{ seq, moves: others[1].moves }], { answers: id })
  expect(see()).toMatchObject({ scores: { Ann: 0 }, rolls: { length: 4 }, asks: [] })
})

test('a die that rocks onto an edge as the roll is scooped up is no throw', () => {
  const rocks = onceGone('Eb 17,2', (view) => ({ lastSeen: view(2, -200), goneAt: view(2, -50) }))
  const { rolls, asks } = greed(rocks).see(ROLL, 'G@2,1 D@5,2 R@8,1 R@11,2 Eg@14,1 $/*17.4,2')
  expect({ rolls, asks }).toEqual({ rolls: ['G D R R Eg Eb'], asks: [] })
})

test('with all six in view, a throw does not wait because its arm seemed to come from the next player', () => {
  const clock = { ms: Infinity }
  const { see } = table('game farkle / players Ann, Ben / rules minimal', {}, stoppedAfter(clock))
  see('2*1,5 2*4,6 3*7,5 3*10,6 4*13,5 6*16,6 from:right', '', '1*2,1 2*5,2 3*8,1 4*11,2 4*14,1 6*17,2 from:left')
  see('1@2,1')
  clock.ms = 2 * 4000 + 300
  expect(see('1@2,1 5*4,4 2*7,5 3*9,3 3*12,5 6*15,4 from:right').rolls).toHaveLength(3)
})

test('a foul waits for a second look at a die that seems to have been put down', () => {
  const noticeWith = (way: string) => {
    const justLanded = (one) => ({ ...one, time: Math.min(one.time, 13_300) })
    return greed(justLanded).see(ROLL, `D^1,9 R^2,9 G*3,5 R*6,5 R*9,5 $${way}12,5`).notice
  }
  expect([noticeWith('*'), noticeWith('=')]).toEqual([expect.stringMatching(/must score/), undefined])
})

test('a die that looked flat and falls over by itself just after the throw takes its new face, with a question', () => {
  const fallsAfter = (ms: number) => {
    const landed = ROLL.split(' ').map((piece) =>
      altering(piece.replace('*', ' '), (_, view) => ({ earliest: view(2, -ms - 50), since: view(2, -ms) }))
    )
    const falls = onceGone('Eb 17,2', (view) => ({ lastSeen: view(2, -150), goneAt: view(2, 50) }))
    const byItself = altering('$ 17.5,2', ({ arrival }) => ({
      arrival: { ...arrival, clearOfHands: 0.3, ways: { flew: 0.3, slammed: 0, placed: 0.7 } }
    }))
    const { see } = greed(...landed, falls, byItself)
    const { rolls, asks } = see(ROLL, 'G@2,1 D@5,2 R@8,1 R@11,2 Eg@14,1 $*17.5,2')
    return { rolls, asks }
  }
  expect(fallsAfter(1900)).toEqual({ rolls: ['G D R R Eg $'], asks: [expect.stringMatching(/fell over/)] })
  expect(fallsAfter(3000).rolls).toEqual(['G D R R Eg Eb'])
})

test('a die that seems to change its face without leaving its spot has not toppled', () => {
  const [die, onItsSpot, beside] = sighting('G*5,2 D*5.15,2 D*5.5,2').tracks
  const landed = { ...die, since: die.since - 1000, lastSeen: die.since - 200 }
  expect([onItsSpot, beside].map((later) => hasToppled(landed, later))).toEqual([false, true])
})

test('the strip of a die that a hand leaves in view is not that die toppled', () => {
  const [die, beside] = sighting('G*5,2 D*5.5,2').tracks
  const landed = { ...die, since: die.since - 1000, lastSeen: die.since - 200 }
  const strip = { ...beside, presence: 0.67, reading: { ...beside.reading, sure: false, doubt: 'presence' } }
  expect(hasToppled(landed, strip)).toBe(false)
})

test('the half of a die that a pointing finger leaves in view is not that die toppled', () => {
  const [die, other] = sighting('4*5,2 2?*5,2').tracks
  const landed = { ...die, since: die.since - 1000, lastSeen: die.since - 200 }
  const lying = (box) => ({ ...other, since: die.since, reading: { ...other.reading, box } })
  expect([lying([252, 124, 40, 24]), lying([250, 124, 45, 45])].map((one) => hasToppled(landed, one))).toEqual([
    false,
    true
  ])
})

test('a doubtful throw that lands beside the kept dice in the strip is scored, and is no stick', () => {
  const kept = '$@1,9 $@2,9 $@3,9'
  const seen = greed().see('$*2,1 $*5,2 $*8,1 R*11,2 Eg*14,1 Eb*17,2', kept, `${kept} G*8,9 R?*12,9 Eb*16,9`)
  expect(seen).toMatchObject({ rolls: { length: 2 }, next: 'Ann', scores: { Ann: 0 } })
})

test('a die that surely flew to a place which the arm had long hidden is a part of the throw', () => {
  const ways = { flew: 0.998, slammed: 0.001, placed: 0.001 }
  const hidden = altering('G 1,5', ({ arrival }, view) => ({ earliest: view(3, -2000), arrival: { ...arrival, ways } }))
  const seen = greed(hidden).see(
    'G*2,1 $*5,2 $*8,1 $*11,2 Eg*14,1 Eb*17,2',
    '',
    'G*1,5 D*4,5 $*9,4 $*12,5 R*15,5 Eb*17,6'
  )
  expect(seen.rolls.at(-1)).toBe('G D $ $ R Eb')
})

test('a die that is put in the strip under the hand that then throws is kept, though it looks a little thrown', () => {
  const ways = { flew: 0.86, slammed: 0, placed: 0.14 }
  const unseen = altering('G 4,9', ({ arrival }, view) => ({
    earliest: view(3, -1400),
    arrival: { ...arrival, handLingered: 0.85, underCup: 0.7, ways }
  }))
  const liftedFirst = onceGone('G 2,1', (view) => ({ lastSeen: view(3, -2100), goneAt: view(3, -1800) }))
  const rest = 'R@8,1 R@11,2 Eg@14,1 Eb@17,2'
  const { rolls } = greed(unseen, liftedFirst).see(
    ROLL,
    `D@2,9 G@2,1 ${rest}`,
    'D@2,9 G=4,9 $*9,4 $*12,5 R*15,5 Eb*17,6'
  )
  expect(rolls.at(-1)).toBe('$ $ R Eb')
})

test.each([
  ['a second find of a kept die is no sixth die, and so no stick', '$@2.05,8.6', 'Ann'],
  ['a sixth die that lies as close, with the face that it was thrown to, is a stick', 'R@2.05,8.6', 'Ben']
])('in the strip, %s', (_, sixth, next) => {
  const kept = '$@1,9 $@2,9 $@3,9 G@5,9'
  const seen = greed().see('$*2,1 $*5,2 $*8,1 G*11,2 Eg*14,1 Eb*17,2', `${kept} D*8,3 R*12,4`, `${kept} D@7,9 ${sixth}`)
  expect(seen.next).toBe(next)
})
