import { expect, test } from 'vitest'
import { altering, table } from '../../../../testing/table'

const greed = () => table('game greed / players Ann, Ben')
const SCATTERED_BUSTS = [
  '$*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2',
  '',
  'R*2,4 $*5,5 Eb*8,4 Eb*11,5 $*14,4 Eg*17,5',
  ''
]

test('where kept dice are left lying, dice that a hand leaves were thrown, and elsewhere it asks', () => {
  const after = (first: string, second: string) =>
    greed().see(
      'D*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2',
      `${first} G*5,4 $*8,4 R*11,4 Eg*14,4 Eb*17,4`,
      `${first} ${second} D*8,2 $*11,1 R*14,2 Eg*17,1`,
      `${first} ${second} D@8,2`,
      `${first} ${second} D@8,2 $@10,6 R@13,6 Eg@16,6`
    )
  expect(after('D@2,1', 'G@5,4')).toMatchObject({ news: expect.stringMatching(/^Ann keeps D/), asks: [] })
  expect(after('D@1,7', 'G@2,7').notice).toBe('Was that a throw?')
})

test('a heap that is handed over is no throw of five, though its sixth lies where a scoring die did', () => {
  const [first, second] = ['D@2,1', 'G@5,4']
  const { rolls } = greed().see(
    'D*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2',
    `${first} G*5,4 $*8,4 R*11,4 Eg*14,4 Eb*17,4`,
    `${first} ${second} G*8,2 $*11,1 R*14,2 Eg*17,1`,
    `${first} ${second} G@8,2 $*11,5 R*14,6 Eg*17,5`,
    '',
    'G*3,5 G*8,1 G*11,4 D*14,1 Eg*17,4 Eb*8,6',
    'G@3,5 hand',
    'G@3.4,5.3 $@2.4,6 $@3.4,6.3 $@1.4,5.6 R@2.2,5 D@4.4,5.8',
    '',
    'G*2,1 $*5,2 $*8,1 Eg*11,2 D*14,1 Eg*17,2'
  )
  expect(rolls.map((roll) => roll.split(' ').length)).toEqual([6, 5, 4, 3, 6, 6])
})

test('where throws scatter, dice that a cup uncovers far apart are one throw', () => {
  const roll = 'G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2'
  const { rolls } = greed().see(...SCATTERED_BUSTS, roll, 'D@5,2', 'D@5,2 G#2,6 R#12,2 $#13,2 Eg#12,3 Eb#13,3')
  expect(rolls.at(-1)).toBe('G R $ Eg Eb')
})

test('an arm from where the player has been throwing is theirs, though the next player has not yet been seen', () => {
  const straight = '1*2,3 2*6,7 3*8,4 4*12,4 5*14,3 6*17,6 from:left'
  const after = (side: string) =>
    table('game farkle / players Ann, Ben').see(straight, `1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 from:${side}`)
  expect(after('left')).toMatchObject({ next: 'Ann', scores: { Ann: 0 }, asks: [] })
  expect(after('right')).toMatchObject({ next: 'Ben', scores: { Ann: 1500 }, asks: [] })
})

test('six dice from the next player’s side are that player’s, though one looks like a kept die', () => {
  const after = (side: string) =>
    table('game farkle / players Ann, Ben / rules minimal').see(
      '1*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2 from:left',
      '',
      `1=3,5 2*6,6 2*9,5 3*12,6 4*15,5 6*18,6 from:${side}`
    )
  expect(after('left').rolls.at(-1)).toBe('2 2 3 4 6')
  expect(after('right').rolls.at(-1)).toBe('1 2 2 3 4 6')
})

test('a question about a throw stays after its dice have been picked up', () => {
  const { see } = greed()
  see('D*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2', 'D@1,7 G*5,4 $*8,4 R*11,4 Eg*14,4 Eb*17,4')
  see('D@1,7 G@2,7 D*8,2 $*11,1 R*14,2 Eg*17,1', 'D@1,7 G@2,7 D@8,2', 'D@1,7 G@2,7 D@8,2 $@10,6 R@13,6 Eg@16,6')
  expect(see('D@1,7 G@2,7 D@8,2').notice).toBe('Was that a throw?')
})

test('where kept dice have stayed in view, it asks about a throw of five with no kept die in sight', () => {
  const afterAKeep = (kept: string) => {
    const early = altering('1 2,2', (track, view) =>
      track.status === 'gone' ? { lastSeen: view(5, 1900), goneAt: view(5, 2000) } : {}
    )
    const { see } = table('game farkle / players Ann, Ben / rules minimal', {}, early)
    see('5*2,1 2*5,2 2*8,1 3*11,2 4*14,1 4*17,2 from:left', kept, `${kept} 2*3,5 3*6,5 4*9,5 6*12,5 6*15,5 from:left`)
    see('', '1*2,2 2*5,1 3*8,2 6*11,1 6*14,2 6*17,1 from:right', '')
    return see('5*3,4 2*6,4 3*9,4 4*12,4 4*15,4 from:left').asks
  }
  expect(afterAKeep('5@1,7')).toHaveLength(1)
  expect(afterAKeep('')).toEqual([])
})

/** After two throws that scatter, six dice lie in a heap, and the arrival network gives each this chance of having flown. */
function afterAHeap(how: string, flew: number, ...later: string[]) {
  const heap = ['D 1,6', 'G 2,6', 'Eb 3,6', 'R 1,7', 'D 2,7', 'Eb 3,7']
  const ways = { flew, slammed: 0, placed: 1 - flew }
  const alterations = heap.map((die) =>
    altering(die, ({ arrival, status, since }) => ({
      arrival: { ...arrival, ways },
      ...(status !== 'lying' && { lastSeen: since + 500 })
    }))
  )
  const { see } = table('game greed / players Ann, Ben', {}, ...alterations)
  return see(...SCATTERED_BUSTS, heap.map((die) => die.replace(' ', how)).join(' '), ...later)
}

test('a heap from under a hand is scored and asked about if it half looked thrown, and otherwise is no throw', () => {
  expect(afterAHeap('@', 0.45)).toMatchObject({ rolls: { length: 3 }, asks: ['Was that a throw?'] })
  expect(afterAHeap('@', 0.02)).toMatchObject({ rolls: { length: 2 }, asks: [] })
})

test('such a heap is taken back if it is snatched up before anybody could have read it', () =>
  expect(afterAHeap('@', 0.45, '')).toMatchObject({ rolls: { length: 2 }, asks: [] }))

test('a heap that looks put down, though no hand was seen, is asked about and not scored', () => {
  expect(afterAHeap('*', 0.1)).toMatchObject({ rolls: { length: 2 }, notice: 'Was that a throw?' })
  expect(afterAHeap('*', 0.9)).toMatchObject({ rolls: { length: 3 }, asks: [], notice: undefined })
})

/** Sets what the arrival network says of every die that was put down. */
const placedDiceSeeming = (ways) => (one) => ({
  ...one,
  tracks: one.tracks.map((track) =>
    track.arrival.handLingered === 0.4 ? { ...track, arrival: { ...track.arrival, ways } } : track
  )
})

test('a doubtful heap is a hand-over if the last player’s arm left it, and a throw if the next player’s did', () => {
  const inTwoMinds = placedDiceSeeming({ flew: 0.15, slammed: 0.1, placed: 0.75 })
  const [byAnn, , byBen] = SCATTERED_BUSTS
  const rollsAfter = (side: string) =>
    table('game greed / players Ann, Ben', {}, inTwoMinds).see(
      `${byAnn} from:left`,
      '',
      `${byBen} from:right`,
      '',
      `G=3,4 D=4,4 R=5,4 D=3,5 Eg=4,5 G=5,5 from:${side}`
    ).rolls
  expect(rollsAfter('right')).toHaveLength(2)
  expect(rollsAfter('left')).toHaveLength(3)
})

test('a doubtful heap that lies a while is taken back if all six are thrown next', () => {
  const heap = ['1 1,6', '3 2,6', '3 3,6', '5 1,7', '4 2,7', '6 3,7']
  const ways = { flew: 0.45, slammed: 0, placed: 0.55 }
  const inTwoMinds = heap.map((die) => altering(die, ({ arrival }) => ({ arrival: { ...arrival, ways } })))
  const { see } = table('game farkle / players Ann, Ben / rules minimal', {}, ...inTwoMinds)
  see('2*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2', '')
  expect(see(heap.map((die) => die.replace(' ', '@')).join(' ')).rolls).toHaveLength(2)
  expect(see('', '1*2,3 2*5,4 2*8,3 4*11,4 6*14,3 6*17,4').rolls).toEqual(['2 2 3 4 6 6', '1 2 2 4 6 6'])
})

test('six scoring dice that are left in a heap before the next throw were handed on, unless the arm says otherwise', () => {
  const after = (between: string, side: string) =>
    table('game farkle / players Ann, Ben').see(
      '1*2,3 2*6,7 3*8,4 4*12,4 5*14,3 6*17,6 from:left',
      between,
      `1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 ${side}`
    ).next
  const [heap, pushedTogether] = ['1@1,1 3@2,1 3@3,1 5@1,2 4@2,2 6@3,2', '1@1,1 2@2,1 3@3,1 5@1,2 4@2,2 6@3,2']
  expect([after(heap, ''), after(heap, 'from:left'), after(pushedTogether, '')]).toEqual(['Ben', 'Ann', 'Ann'])
})

test('where every throw comes from under a cup, a heap that does not was handed over, though it half looked thrown', () => {
  const inTwoMinds = placedDiceSeeming({ flew: 0.4, slammed: 0, placed: 0.6 })
  const heap = (faces: string, how: string, x: number) =>
    faces
      .split(' ')
      .map((face, at) => `${face}${how}${x + (at % 3)},${4 + Math.floor(at / 3)}`)
      .join(' ')
  const { see } = table('game farkle / players Ann, Ben / rules minimal', {}, inTwoMinds)
  see(heap('2 2 3 3 4 6', '#', 3), '', heap('3 4 4 6 6 2', '#', 8), '', heap('6 2 4 4 3 3', '#', 13), '')
  expect(see(heap('4 3 5 6 2 3', '=', 5))).toMatchObject({
    rolls: { length: 3 },
    asks: [],
    notice: expect.stringMatching(/looked put down/)
  })
})

test('where nobody has slammed, a heap that seems slammed with no cup in sight is asked about', () => {
  const afterAHeap = (how: string) => {
    const { see } = table('game farkle / players Ann, Ben / rules minimal')
    for (const row of [1, 3, 5]) see(`2*2,${row} 2*5,${row} 3*8,${row} 3*11,${row} 4*14,${row} 6*17,${row}`, '')
    return see('4?3,6 3?4,6 5?5,6 6?3,7 1?4,7 3?5,7'.replaceAll('?', how))
  }
  expect(afterAHeap('&')).toMatchObject({ rolls: { length: 3 }, notice: 'Was that a throw?' })
  expect(afterAHeap('#')).toMatchObject({ rolls: { length: 4 }, asks: [], notice: undefined })
})

test('where kept dice are left lying, the last die can land in the strip and show its face again', () => {
  const inTwoMinds = altering('6 15,8.5', ({ arrival }) => ({
    arrival: { ...arrival, ways: { flew: 0.4, slammed: 0, placed: 0.6 } }
  }))
  const rollsWith = (kept: string) =>
    table('game farkle / players Ann, Ben / rules minimal', {}, inTwoMinds).see(
      '1*2,1 4*5,2 4*8,1 4*11,2 2*14,1 3*17,2',
      `${kept} 5*8,5 6*11,5`,
      `${kept} 5@8,5`,
      `${kept} 5@8,5 6@15,8.5`
    ).rolls
  expect(rollsWith('1@2,1 4@5,2 4@8,1 4@11,2').slice(1)).toEqual(['5 6', '6'])
  expect(rollsWith('1@2,8.5 4@3,8.5 4@4,8.5 4@5,8.5').slice(1)).toEqual(['5 6'])
})

test('a heap that is handed over raises no question, though one that shows first has the face of a scoring die', () => {
  const showsFirst = altering('1 5,5', (_, view) => ({ earliest: view(3, -650), since: view(3, -600) }))
  const { see } = table('game farkle / players Ann, Ben', {}, showsFirst)
  const seen = see('1*2,1 5*5,2 3*8,1 4*11,2 6*14,1 6*17,2', '', '1@5,5 2@3,4 2@4,4 4@5,4 3@3,5 6@4,5')
  expect(seen).toMatchObject({ rolls: { length: 1 }, asks: [], notice: undefined })
})

test('where throws scatter, a heap that looks slightly more put down than thrown scores nothing by itself', () => {
  const heap = ['G 9,3', 'D 10,3', 'R 11,3', 'R 9,4', '$ 10,4', 'Eb 11,4']
  const inTwoMinds = heap.map((piece) =>
    altering(piece, ({ arrival }) => ({ arrival: { ...arrival, ways: { flew: 0.33, slammed: 0, placed: 0.67 } } }))
  )
  const { see } = table('game greed / players Ann, Ben', {}, ...inTwoMinds)
  const seen = see(...SCATTERED_BUSTS, heap.map((piece) => piece.replace(' ', '*')).join(' '))
  expect(seen).toMatchObject({ rolls: { length: 2 }, notice: 'Was that a throw?' })
})
