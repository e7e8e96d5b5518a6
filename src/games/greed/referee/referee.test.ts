import { expect, test } from 'vitest'
import { sighting, table } from '../../../../testing/table'
import { Session } from '../../../main/play/session'
import { DEFAULT_SETTINGS } from '../../../protocol/settings'
import { withPiece } from '../pieces'

const greed = (zones = {}) => table('game greed / players Ann, Ben', zones)
const ROLL = '$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 R*17,2'
const LYING = ROLL.replaceAll('*', '@')
const FIRST = '$ $ $ D G R'
const NEXT_SIX = 'G*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5 Eb*16,6'
const quiet = { asks: [], notice: undefined }

test.each([
  ['a resting hand', ['$@2,1 $@5,2 hand', LYING]],
  ['a nudge', [LYING.replace('D@11,2', 'D@11.7,2.4')]],
  ['sliding dice aside', ['$@1,6 $@2,6 $@3,6 D@11,2 G@14,1 R@17,2']],
  ['gathering all six', ['$@1,6 $@2,6 $@3,6 D@4,6 G@5,6 R@6,6']],
  ['a bumped camera', ['$*3,3 $*6,4.2 $*9,3.2 D*12,4.3 G*15,3.4 R*18,4.5']],
  ['a change of light that hides the dice for a moment', ['', LYING]],
  ['seeing the same table again', [LYING, LYING]]
])('%s is no throw', (_, views) =>
  expect(greed().see(ROLL, ...views)).toMatchObject({ rolls: [FIRST], next: 'Ann', ...quiet })
)

test('dice that lay there before the camera looked are no throw', () => {
  expect(greed().lookAfresh(LYING)).toMatchObject({ rolls: [], ...quiet })
})

test.each([
  ['tumbling', ['G*1,5 $*4,6 R*7,5 $*10,6 D*13,5 $*16,6']],
  ['under a cup, after being lifted', ['', 'G#1,5 $#4,6 R#7,5 $#10,6 D#13,5 $#16,6']]
])('a real throw of the same faces, %s, is one', (_, views) =>
  expect(greed().see(ROLL, ...views)).toMatchObject({ rolls: [FIRST, 'G $ R $ D $'], scores: { Ann: 750 }, ...quiet })
)

test.each([
  ['moved to the strip', ['$@1,9 $@2,9 $@3,9 D@11,2 G@14,1 R@17,2', '$@1,9 $@2,9 $@3,9 G*3,5 R*6,5 R*9,5']],
  ['moved to the strip in the same gesture as the throw', ['$@1,9 $@2,9 $@3,9 G*3,5 R*6,5 R*9,5']],
  ['left where they lie', ['$@2,1 $@5,2 $@8,1 G*3,5 R*6,5 R*9,5']],
  ['slid aside', ['$@1,7 $@2,7 $@3,7 D@11,2 G@14,1 R@17,2', '$@1,7 $@2,7 $@3,7 G*3,5 R*6,5 R*9,5']],
  ['slid aside in the same gesture as the throw', ['$^1,7 $^2,7 $^3,7 G*3,5 R*6,5 R*9,5']],
  [
    'knocked over in the strip',
    [
      '$@1,9 $@2,9 $@3,9 D@11,2 G@14,1 R@17,2',
      '$@1,9 Eb@2,9 $@3,9 D@11,2 G@14,1 R@17,2',
      '$@1,9 Eb@2,9 $@3,9 G*3,5 R*6,5 R*9,5'
    ]
  ],
  ['hidden at first by the throwing hand', ['$@2,1 G*3,5 R*6,5 hand', '$@2,1 $@5,2 $@8,1 G@3,5 R@6,5 R*9,5']]
])('kept dice may be %s', (_, views) =>
  expect(greed().see(ROLL, ...views)).toMatchObject({ news: 'Ann keeps $, $, $ for 600. Ann throws 50', ...quiet })
)

test('a die that lands where a kept one lay, showing its face, was thrown', () =>
  expect(greed().see(ROLL, 'D@1,9 D*11.2,2.1 G*3,5 R*6,5 R*9,5 Eb*15,6')).toMatchObject({
    rolls: [FIRST, 'D G R R Eb'],
    ...quiet
  }))

test('with kept dice out of view, it asks only when the answers would score differently', () => {
  const outOfView = (...views: string[]) => greed({ keptOutOfView: true }).see(ROLL, ...views)
  expect(outOfView('G*3,5 R*6,5 R*9,5')).toMatchObject({
    news: expect.stringMatching(/^Ann keeps \$, \$, \$ for 600/),
    ...quiet
  })
  expect(outOfView('G*3,5 R*6,5 R*9,5 $*12,5 $*15,5').asks).toEqual(['Which dice were kept?'])
  expect(outOfView(LYING.replace('G@14,1', ''), 'G*3,5 R*6,5 R*9,5 $*12,5 $*15,5')).toMatchObject({
    news: expect.stringMatching(/^Ann keeps G for 50/),
    ...quiet
  })
})

test('pushing all six into the strip sticks at once, and six thrown sticks by itself', () => {
  expect(greed().see(ROLL, '$@1,9 $@2,9 $@3,9 D@4,9 G@5,9 R@6,9')).toMatchObject({
    next: 'Ben',
    scores: { Ann: 750 },
    ...quiet
  })
  expect(greed().see(ROLL, NEXT_SIX).news).toBe('Ann sticks on 750. Ben throws 50')
})

test('after all six score, Greed goes on with the same player, and Farkle asks', () => {
  expect(greed().see('$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 G*17,2', NEXT_SIX)).toMatchObject({ next: 'Ann', ...quiet })
  const { see, session } = table('game farkle / players Ann, Ben')
  expect(see('1*2,1 2*5,2 3*8,1 4*11,2 5*14,1 6*17,2', '1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6').asks).toEqual([
    'All six dice scored. Whose throw is this?'
  ])
  session.giveToNextPlayer()
  expect(see()).toMatchObject({ next: 'Ben', scores: { Ann: 1500 }, ...quiet })
})

test('a doubtful die is one question, the others stand, and the answer replays through the rules', () => {
  const { see, session } = greed()
  expect(see('$*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb?*17,2')).toMatchObject({
    asks: ['What does this die show?'],
    next: 'Ben'
  })
  const [{ seq, moves, piece, id }] = session.questions
  expect(new Session(session.record, () => undefined).questions).toHaveLength(1)
  session.amend([{ seq, moves: withPiece(moves, piece!, 'D') }], { answers: id })
  expect(see('$@2,1 $@5,2 R@8,1 R@11,2 Eg@14,1 Eb?@17,2')).toMatchObject({
    rolls: ['$ $ R R Eg D'],
    next: 'Ann',
    ...quiet
  })
  expect(see('G*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5 Eb?@17,2').news).toBe('Ann keeps D for 100. Ann throws 50')
})

test.each([
  ['cocked', ROLL.replace('R*', 'Eg/*'), /cocked/],
  ['stray', ROLL.replace('R*17,2', ''), /One die is missing/]
])('a %s die thrown again belongs to the same roll', (_, first, question) => {
  const { see } = greed()
  expect(see(first).asks).toEqual([expect.stringMatching(question)])
  expect(see(LYING.replace('R@17,2', 'D*9,6'))).toMatchObject({ rolls: ['$ $ $ D G D'], ...quiet })
})

test('one die thrown again, when the camera saw nothing wrong with it, is asked about', () => {
  expect(greed().see(NEXT_SIX, NEXT_SIX.replaceAll('*', '@').replace('Eb@16,6', 'D*9,1'))).toMatchObject({
    rolls: ['G R R $ Eg D'],
    asks: [expect.stringMatching(/same roll/)]
  })
})

test('a die thrown into the strip counts, and a seventh die is asked about', () => {
  expect(greed().see(ROLL.replace('R*17,2', 'R*17,9'))).toMatchObject({ rolls: [FIRST], ...quiet })
  const { asks, notice } = greed().see(`${ROLL} Eg*9,6`)
  expect([...asks, notice].join()).toMatch(/Which dice were thrown|not 7/)
})

test('an illegal keep is called with its cure, and the cure completes the roll', () => {
  const { see } = greed()
  expect(see(ROLL, 'D^1,9 R^2,9 G*3,5 R*6,5 R*9,5 $*12,5')).toMatchObject({
    rolls: [FIRST],
    notice: 'Every kept die must score, and R does not. Throw R too, as part of this roll.'
  })
  expect(see('D@1,9 G@3,5 R@6,5 R@9,5 $@12,5 Eg*15,6')).toMatchObject({ rolls: [FIRST, 'G R R $ Eg'], ...quiet })
})

test.each([
  ['R', 'D@11,2 R@17,2 G#3,5 R#6,5 R#9,5 $#12,5'],
  ['$, $', '$@2,1 $@5,2 G@14,1 $*3,5 Eb*6,5 R*9,5']
])('%s left lying is an illegal keep, though a legal one would leave as many dice to throw', (idle, view) =>
  expect(greed().see(ROLL, view)).toMatchObject({
    rolls: [FIRST],
    notice: expect.stringContaining(`Throw ${idle} too`)
  })
)

test('a wrong number of dice is called', () => {
  expect(greed().see('G*3,5 R*6,5 R*9,5 $*12,5')).toMatchObject({
    rolls: [],
    notice: expect.stringMatching(/must throw 6 dice, not 4. Throw the other 2/)
  })
})

test('a stick below 500 in the strip is called', () =>
  expect(greed().see(NEXT_SIX, 'G@1,9 R@2,9 R@3,9 $@4,9 Eg@5,9 Eb@6,9')).toMatchObject({
    next: 'Ann',
    notice: expect.stringMatching(/needs 500 and Ann has 50/)
  }))

test('six thrown when no stick was allowed gets one question, and play goes on with the next player', () =>
  expect(greed().see(NEXT_SIX, ROLL)).toMatchObject({
    next: 'Ben',
    rolls: ['G R R $ Eg Eb', FIRST],
    asks: [expect.stringMatching(/Ann could not stick/)]
  }))

test('a stick when a roll is forced is refused', () => {
  const { see, session } = greed()
  expect(see('$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 G*17,2', '$@1,9 $@2,9 $@3,9 D@4,9 G@5,9 G@6,9').notice).toMatch(
    /must throw all six again/
  )
  see(NEXT_SIX)
  expect(() => session.giveToNextPlayer()).toThrow(/must throw all six again/)
})

test('an undone roll does not come back while its dice lie there', () => {
  const { see, session } = greed()
  see(ROLL)
  session.undo()
  expect(see(LYING).rolls).toEqual([])
})

test('an event that cannot be journalled is never shown', () => {
  const session = new Session(greed().session.record, () => {
    throw new Error('The disk is full.')
  })
  expect(() => session.see(sighting(ROLL), DEFAULT_SETTINGS)).toThrow(/full/)
  expect(session.view()).toMatchObject({ recent: [], state: { rolls: [] } })
})

test('a seventh die that appears with a throw is never dropped in silence', () => {
  const { asks } = greed().see(ROLL, `${NEXT_SIX.replace('G*1,5', 'G*2,1')} D*10.5,6.5`)
  expect(asks).toEqual(['Which dice were thrown?'])
})

test('the six dice that were due are no foul, however many things nearby pass for dice', () => {
  const keys = 'R?@15,6 G?@17,6 D?@19,5 $?@19,3'
  const game = greed()
  game.lookAfresh(keys)
  expect(game.see(`${keys} ${ROLL}`)).toMatchObject({ rolls: [FIRST], ...quiet })
})

test('a spare die that never moves raises no question', () => {
  const spare = (view: string) => `${view} R@18,7`
  const game = greed()
  game.see(spare(''))
  game.session.dismissNotice()
  expect(game.see(spare(ROLL), spare(NEXT_SIX))).toMatchObject({ scores: { Ann: 750 }, ...quiet })
})

test('dice that are handed to the next player, and put down with new faces, are no throw', () => {
  const { see } = greed()
  expect(see(ROLL, '', 'Eg@1,6 G@2,6 G@3,6 R@1,7 D@2,7 Eb@3,7')).toMatchObject({ rolls: [FIRST], asks: [] })
  expect(see('', NEXT_SIX)).toMatchObject({ rolls: [FIRST, 'G R R $ Eg Eb'], scores: { Ann: 750 }, ...quiet })
})

test.each([
  ['flown', ROLL],
  ['come from under a cup', ROLL.replaceAll('*', '#')]
])('where throws have %s, a heap from under the same hand is no throw, though the hand looks like a cup', (_, roll) => {
  const heap = 'Eg%1,6 G%2,6 Eb%3,6 R%1,7 D%2,7 Eb%3,7'
  expect(greed().see(`${roll} from:left`, '', `${heap} from:left`)).toMatchObject({ rolls: [FIRST], asks: [] })
})

test('dice that land in pairs, far apart, were not handed over', () => {
  const pairs = 'Eg%1,6 G%2,6 Eb%8,3 R%9,3 D%15,6 Eb%16,6'
  expect(greed().see(`${ROLL} from:left`, '', `${pairs} from:left`).rolls).toEqual([FIRST, 'Eg G Eb R D Eb'])
})

test('dice that were handed over and scooped up do not become a roll when one die of the next throw looks put down', () => {
  const [bust, heap] = ['$*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2', 'R@1,6 R@2,6 R@3,6 R@1,7 D@2,7 $@3,7']
  const { rolls } = greed().see(bust, '', heap, 'D@6,3 G*9,5 $*11,1 $*13,4 $*15,6 R*18,3')
  expect(rolls).toEqual(['$ $ R R Eg Eb', 'D G $ $ $ R'])
})

test('a slam by the next player counts, though the cup looks like a hand', () => {
  const heap = 'Eg%1,6 G%2,6 Eb%3,6 R%1,7 D%2,7 Eb%3,7'
  const { rolls } = greed().see(`${ROLL.replaceAll('*', '#')} from:left`, '', `${heap} from:right`)
  expect(rolls).toEqual([FIRST, 'Eg G Eb R D Eb'])
})

test('a first slam counts when only the way that it came shows a cup', () => {
  expect(greed().see('Eg&1,3 G&2,3 Eb&3,3 R&1,4 D&2,4 Eb&3,4')).toMatchObject({ rolls: ['Eg G Eb R D Eb'], ...quiet })
})

test.each([
  ['a hand that throws', 'G=2,7 D@4,7 $*9,2 R*12,4 Eg*15,2 Eb*17,5'],
  ['a cup as it is lifted', 'G#2,7 D@4,7 $#12,2 R#13,2 Eg#12,3 Eb#13,3']
])('a kept die that is first seen when %s uncovers it is no part of the throw', (_, view) => {
  const { news } = greed().see('G*2,1 D*5,2 R*8,1 R*11,2 Eg*14,1 Eb*17,2', 'D@4,7', view)
  expect(news).toMatch(/^Ann keeps (G, D|D, G) for/)
})

test('when the only dice that did not score are lifted and turn up elsewhere, it asks, however they came', () => {
  const roll = '$*2,1 $*5,2 $*8,1 D*11,2 G*14,1 R*17,2'
  const others = '$@2,1 $@5,2 $@8,1 D@11,2'
  expect(greed().see(roll, `${others} G@14,1 R=12,6`)).toMatchObject({ rolls: [FIRST], notice: 'Was that a throw?' })
})

test('a scoring die that is put with the kept ones while the idle one is in hand raises no question', () => {
  const kept = '$@1,6 $@2,6 $@3,6 D@4,6'
  const views = [`${kept} G@14,1 R@17,2`, `${kept} R@17,2`, `${kept} G@5,6`]
  expect(greed().see(ROLL, ...views)).toMatchObject({ rolls: [FIRST], ...quiet })
})

test('dice that read differently at each look get a few questions, and then one notice', () => {
  const { see, session } = greed()
  const reads = ['$?*2,1 $*5,2 $*8,1 D*11,2 G*14,1 R*17,2']
  for (const doubtful of ['$@5,2', '$@8,1', 'D@11,2', 'G@14,1', 'R@17,2'])
    reads.push(LYING.replace(doubtful, doubtful.replace('@', '?@')))
  expect(see(...reads.slice(0, 4)).notice).toMatch(/hard to read/)
  see(...reads.slice(4))
  expect(session.record.events.map(({ type }) => type)).toEqual(['play', 'amend', 'amend'])
})

test('after two guesses, a reading that leaves no doubt still ends the question', () => {
  const { see } = greed()
  see(ROLL.replace('$*2,1', '$?*2,1'), LYING.replace('$@5,2', '$?@5,2'), LYING.replace('$@8,1', '$?@8,1'))
  expect(see(LYING)).toMatchObject({ rolls: [FIRST], ...quiet })
})

test('six dice that may have been thrown can be scored with one tap', () => {
  const { see, session } = greed()
  const heap = '$@1,6 $@2,6 $@3,6 D@1,7 G@2,7 R@3,7'
  expect(see(heap).rolls).toEqual([])
  session.play(session.view().notice!.options[0].moves)
  expect(see(heap)).toMatchObject({ rolls: [FIRST], ...quiet })
})

test('after a throw that the camera missed, one question gets play back in step', () => {
  const { see, lookAfresh } = greed()
  const kept = 'D@1,9 G@2,9 G@3,9'
  see('D*2,1 $*5,2 Eg*8,1 Eb*11,2 R*14,1 R*17,2', 'D@1,9')
  lookAfresh(kept)
  expect(see(`${kept} D*6,5 R*9,5 R*12,6`).asks).toEqual([expect.stringMatching(/missed/)])
  expect(see(`${kept} R@9,5 R@12,6 D@4,9`, `${kept} D@4,9 G*7,3 R*10,2`)).toMatchObject({
    news: 'Ann keeps D for 100. Ann throws 50',
    asks: [expect.stringMatching(/missed/)],
    notice: undefined
  })
})

test('turning the camera off and on adds no roll, and play goes on from the record', () => {
  const { see, lookAfresh } = greed()
  see(ROLL)
  expect(lookAfresh('$@3,3 $@6,4 $@9,3 D@12,4 G@15,3 R@18,4')).toMatchObject({ rolls: [FIRST], ...quiet })
  expect(see('$@3,3 $@6,4 $@9,3 G*3,6 R*6,6 R*9,6').news).toBe('Ann keeps $, $, $ for 600. Ann throws 50')
})

test('a misread bust is put right, as a visible event, when the next throw shows what was kept', () => {
  const { see } = greed()
  expect(see('$*2,1 $*5,2 R*8,1 R*11,2 Eg*14,1 Eb?*17,2').next).toBe('Ben')
  const after = see('D@1,9', 'D@1,9 G*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5')
  expect(after).toMatchObject({ next: 'Ann', rolls: ['$ $ R R Eg D', 'G R R $ Eg'] })
})

test('after six scoring dice in Farkle, the side that the arm comes from says whose throw it is', () => {
  const [bust, straight] = ['2*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2', '1*2,3 2*6,7 3*8,4 4*12,4 5*14,3 6*17,6']
  const whoThrows = (side: string) =>
    table('game farkle / players Ann, Ben').see(
      `${bust} from:left`,
      '3*1,6 3*4,5 2*7,6 4*10,5 4*13,6 6*16,5 from:right',
      `${straight} from:left`,
      `1*1,5 2*4,6 2*7,5 3*10,6 4*13,5 6*16,6 from:${side}`
    )
  expect(whoThrows('left')).toMatchObject({ next: 'Ann', scores: { Ann: 0 }, ...quiet })
  expect(whoThrows('right')).toMatchObject({ next: 'Ben', scores: { Ann: 1500 }, ...quiet })
})

test('with piggybacking, the side that the arm comes from tells a take-over from throwing on, or else it asks', () => {
  const game = 'game farkle / players Ann, Ben / house piggyback / adjust Ben +100'
  const [first, kept] = ['6*2,1 6*5,2 6*8,1 2*11,2 3*14,1 4*17,2', '6@2,1 6@5,2 6@8,1']
  const second = `${kept} 1*10,5 2*13,6 3*16,5`
  const busts = [
    '2*1,3 2*4,4 3*7,3 3*10,4 4*13,3 6*16,4 from:left',
    '',
    '4*2,6 6*4,4 4*9,5 6*11,7 2*14,4 3*18,6 from:right',
    ''
  ]
  const after = (side: string) => table(game).see(...busts, `${first} from:left`, kept, `${second} from:${side}`)
  expect(after('left')).toMatchObject({ next: 'Ann', scores: { Ann: 0 }, asks: [] })
  expect(after('right')).toMatchObject({ next: 'Ben', scores: { Ann: 600 }, asks: [] })
  expect(table(game).see(first, kept, second).asks).toEqual(['Did Ann throw on, or were the dice taken over?'])
  const tapped = table(game)
  tapped.see(first)
  tapped.session.play([{ type: 'stick' }])
  expect(tapped.see(kept, second)).toMatchObject({ asks: [], news: expect.stringMatching(/^Ben takes over 600/) })
})

test('in Zilch, six dice with no score are no bust, and a third bust costs', () => {
  const { see } = table('game farkle / players Ann / rules zilch / bank 0 / bank 0')
  expect(see('2*2,1 2*5,2 3*8,1 3*11,2 4*14,1 6*17,2')).toMatchObject({ news: 'Ann throws 500' })
  const again = table('game farkle / players Ann / rules zilch / bank 0 / bank 0')
  const seen = again.see('1*2,1 2*5,2 3*8,1 3*11,2 4*14,1 6*17,2', '1@2,1', '1@2,1 2*4,5 2*7,6 3*10,5 4*13,6 6*16,5')
  expect(seen).toMatchObject({ scores: { Ann: -500 }, asks: [] })
})

test('the side of a thrown die, read as a sure die of its own, does not change the keep', () =>
  expect(
    greed().see('G*2,1 G*5,2 $*8,1 D*11,2 Eg*14,1 R*17,2', 'G@1,6 G@2,6 D@3,6 $*7,2 R*7.2,2.45 $*10,4 Eg*13,5')
  ).toMatchObject({
    rolls: ['G G $ D Eg R', '$ $ Eg'],
    ...quiet
  }))
