import { expect, test } from 'vitest'
import { altering, stoppedAfter, table } from '../../../../testing/table'

const ANNS = 'G*2,1 D*5,2 R*8,1 R*11,2 R*14,1 Eb*17,2'
const FIVE_OF_BENS = 'G*2,4 D*5,5 R*8,4 R*11,5 Eg*14,4'
const LYING = FIVE_OF_BENS.replaceAll('*', '@')
const [BEFORE_THE_NOTICE, AFTER_THE_NOTICE] = [300, 2000]

/** Ann has rolled. Somebody taps when Ben's throw has lain for `ms` with a hand over one die, and then the hand goes. */
function tappedWhileWaiting(ms: number, tap) {
  const clock = { ms: Infinity }
  const wasHidden = altering('$ 17,5', (_, view) => ({ earliest: view(3, -50), since: view(3, 0) }))
  const { see, session } = table('game greed / players Ann, Ben', {}, wasHidden, stoppedAfter(clock))
  see(ANNS, '')
  clock.ms = ms
  expect(see(`${FIVE_OF_BENS} hand`).rolls).toHaveLength(1)
  tap(session)
  clock.ms += 500
  const meanwhile = see(`${LYING} hand`)
  clock.ms = Infinity
  return { meanwhile, ...see(`${LYING} $*17,5`) }
}

const SCORED = { rolls: ['G D R R R Eb', 'G D R R Eg $'], scores: { Ann: 550 }, asks: [] }

test('dismissing the notice of a waiting throw hides it, and the throw is still scored', () => {
  const seen = tappedWhileWaiting(AFTER_THE_NOTICE, (session) => session.dismissNotice())
  expect(seen).toMatchObject({ ...SCORED, meanwhile: { rolls: { length: 1 }, notice: undefined } })
})

test('a waiting throw whose notice was dismissed still asks for a die that never turns up', () => {
  const clock = { ms: AFTER_THE_NOTICE }
  const { see, session } = table('game greed / players Ann, Ben', {}, stoppedAfter(clock))
  see(`${FIVE_OF_BENS} hand`)
  session.dismissNotice()
  clock.ms = Infinity
  expect(see(LYING)).toMatchObject({ rolls: { length: 1 }, asks: [expect.stringMatching(/^One die is missing/)] })
})

test.each([BEFORE_THE_NOTICE, AFTER_THE_NOTICE])('a dismissal with nothing to dismiss loses no throw (%i ms)', (ms) => {
  const twice = (session) => [session.dismissNotice(), session.dismissNotice()]
  expect(tappedWhileWaiting(ms, twice)).toMatchObject(SCORED)
})

test.each([
  [{ type: 'stick' }, BEFORE_THE_NOTICE],
  [{ type: 'stick' }, AFTER_THE_NOTICE],
  [{ type: 'join', player: 'Cy' }, BEFORE_THE_NOTICE],
  [{ type: 'adjust', player: 'Ben', points: 50 }, BEFORE_THE_NOTICE]
])('a tap of %o, %i ms after the next throw has landed, does not lose it', (move, ms) => {
  const seen = tappedWhileWaiting(ms, (session) => session.play([move]))
  expect(seen).toMatchObject(SCORED)
})

test.each([BEFORE_THE_NOTICE, AFTER_THE_NOTICE])(
  'an undo, %i ms after the next throw has landed, does not lose it',
  (ms) => {
    const seen = tappedWhileWaiting(ms, (session) => session.undo())
    expect(seen).toMatchObject({ rolls: ['G D R R Eg $'], asks: [] })
  }
)

test('a throw that is undone as soon as it is scored is not scored again', () => {
  const clock = { ms: BEFORE_THE_NOTICE }
  const { see, session } = table('game greed / players Ann, Ben', {}, stoppedAfter(clock))
  expect(see(ANNS).rolls).toHaveLength(1)
  session.undo()
  clock.ms = Infinity
  expect(see(ANNS.replaceAll('*', '@'))).toMatchObject({ rolls: [], asks: [], notice: undefined })
})

test('a waiting throw that is entered by hand is not scored again', () => {
  const entered = (session) =>
    session.play([{ type: 'stick' }, { type: 'roll', dice: ['G', 'D', 'R', 'R', 'Eg', '$'] }])
  expect(tappedWhileWaiting(AFTER_THE_NOTICE, entered)).toMatchObject({
    rolls: { length: 2 },
    asks: [],
    notice: undefined
  })
})

test('a stick that answers a foul puts an end to the foul', () => {
  const { see, session } = table('game greed / players Ann, Ben')
  const view = 'Eb@17,2 G*2,4 D*5,5 R*8,4 R*11,5 Eg*14,4'
  expect(see(ANNS, 'Eb@17,2', view).notice).toMatch(/score/)
  session.play([{ type: 'stick' }])
  expect(see(view.replaceAll('*', '@'))).toMatchObject({ rolls: { length: 1 }, notice: undefined })
})
