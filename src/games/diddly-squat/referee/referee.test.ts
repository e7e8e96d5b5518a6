import { expect, test } from 'vitest'
import { table } from '../../../../testing/table'
import { CARD_NUMBERS } from '../../../core/pieces'
import { holds } from '../../../protocol/geometry'
import { DEFAULT_SETTINGS } from '../../../protocol/settings'

const HEADER = 'game diddly-squat / players Ann, Ben, Cy / chips 30'
const FIRST_ROUND = 'table 3 9 / die 4 / raise 0 / show Ann 12 / show Ben 6 / show Cy 35'
const [ANN, BEN, CY] = ['@10,8.5', '@2,2', '@17,2']
const quiet = { asks: [], notice: undefined }

test('a die left lying is not a roll, and one that equals a table-card is rolled again', () => {
  const { see } = table(HEADER)
  expect(see('4@9,6', '4@9,6 y3@6,4 y30@9,4', '4@9.5,6 y3@6,4 y30@9,4').news).toBe('Ann deals 3 and 30')
  expect(see('3*7,6 y3@6,4 y30@9,4').news).toMatch(/roll again/)
  expect(see('3*10,6 y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')).toMatchObject({ news: 'The die shows 4', ...quiet })
})

test('a die that was put down, not seen to roll, is asked about', () => {
  expect(table(`${HEADER} / table 3 30`).see('4@9,6').asks).toEqual(['Was the die rolled?'])
})

test('a die that is seen to roll under a lingering hand is not asked about', () => {
  expect(table(`${HEADER} / table 3 30`).see('4&9,6')).toMatchObject({ news: 'The die shows 4', ...quiet })
})

test('when the table-cards are cleared away after a raise, the others have passed', () => {
  const { see, session } = table(HEADER)
  see('y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')
  session.play([{ type: 'raise', chips: 1 }])
  expect(see('4@6,6 y3@6,4 y30@9,4').pot).toBe(4)
  expect(see('4@6,6')).toMatchObject({ pot: 0, scores: { Ann: 12, Ben: 9, Cy: 9 } })
})

test('when everyone shows and no chip has moved, there was no raise, and each card is its nearest seat’s', () =>
  expect(table(`${HEADER} / table 3 30 / die 4`).see(`b12${CY} b25${ANN} b36${BEN}`)).toMatchObject({
    scores: { Ann: 9, Ben: 9, Cy: 12 },
    ...quiet
  }))

test('a blue card before the die is rolled is no showdown', () =>
  expect(table(`${HEADER} / table 3 30`).see(`b12${CY} b25${ANN} b36${BEN}`).pot).toBe(3))

test('two cards at one seat are asked about', () => {
  expect(table(`${HEADER} / table 3 30 / die 4 / raise 0`).see(`b12${CY} b25@17,4`).notice).toMatch(/Whose is the blue/)
})

test('cards of earlier rounds are ignored, even when pushed aside', () => {
  const { see, session } = table(HEADER)
  see('y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')
  session.play([{ type: 'raise', chips: 0 }])
  see(`y3@6,4 y30@9,4 b12${CY} b25${ANN} b36${BEN}`)
  const yellow = `y3@4,6 y30@5,6 y8@6,4 y20@9,4 b12${CY} b25@12,8.5 b36${BEN}`
  expect(see(yellow)).toMatchObject({ news: 'Ben deals 8 and 20', ...quiet })
  see(`${yellow} 5*9,6`)
  session.play([{ type: 'raise', chips: 0 }])
  expect(see(`${yellow} b4${ANN}`)).toMatchObject({ news: 'Ann shows 4', ...quiet })
})

test.each([
  ['out of the game', 'y3@6,4 y20@9,4', /yellow 3 is already out of the game/],
  ['seen twice', 'y20@6,4 y20@9,4', /yellow 20 is seen twice/]
])('a newly played card that is %s is a question', (_, view, message) => {
  expect(table(`${HEADER} / ${FIRST_ROUND}`).see(view)).toMatchObject({
    pot: expect.toBeOneOf([0, 1]),
    notice: expect.stringMatching(message)
  })
})

test('an unmarked 6 or 9 is asked, unless the other is out of the game', () => {
  expect(table(HEADER).see('y9?@6,4 y20@9,4').asks).toEqual(['Which yellow card is this?'])
  expect(table(`${HEADER} / ${FIRST_ROUND}`).see('y9?@6,4 y20@9,4')).toMatchObject({
    news: 'Ben deals 6 and 20',
    ...quiet
  })
})

test('the pot is counted inside its area, and the ledger is left alone', () => {
  expect(table(`${HEADER} / table 3 30`).see('o@12,3 o@13,5 o@2,2')).toMatchObject({
    potSeen: { count: 2, sure: true },
    pot: 3
  })
})

test('a second roll before the bet is asked about, and one after it is ignored', () => {
  const { see, session } = table(`${HEADER} / table 3 30`)
  expect(see('4*9,6', '5*12,6')).toMatchObject({
    news: 'Corrected: The die shows 5',
    asks: ['The die was rolled again. Which roll counts?']
  })
  session.play([{ type: 'raise', chips: 0 }])
  see('2*6,6')
  expect(session.state.round.throws).toEqual([5])
})

const ANTES = 'y3@6,4 y30@9,4 o@12,3 o@13,3 o@14,3'
const ROLLED = `${ANTES} 4@6,6`
const ANN_RAISES = `${ROLLED} o@12,4 o@13,4`
const CY_FOLLOWS = `${ANN_RAISES} o@12,5 o@13,5`
const SHOWN = `${CY_FOLLOWS} b25${ANN} b12${CY}`

function raisedRound(settings = {}, ...alterations) {
  const game = table(HEADER, settings, ...alterations)
  game.see(ANTES, `${ANTES} 4*6,6`, `${ANN_RAISES} pot:bottom`, `${CY_FOLLOWS} pot:top-right`)
  return game
}

test('a raise, a pass and a follow are worked out from the chips and the arms, with no tap', () =>
  expect(raisedRound().see(SHOWN)).toMatchObject({ scores: { Ann: 7, Ben: 9, Cy: 14 }, ...quiet }))

const ALL_SHOW = `b25${ANN} b36${BEN} b12${CY}`

test('chips that reach the pot with no hand seen are a raise all the same', () =>
  expect(
    table(HEADER).see(ANTES, `${ANTES} 4*6,6`, `${ANN_RAISES} o@14,4`, `${ANN_RAISES} o@14,4 ${ALL_SHOW}`)
  ).toMatchObject({
    scores: { Ann: 8, Ben: 8, Cy: 14 },
    ...quiet
  }))

test.each([
  ['are pushed about', ANTES],
  ['are late antes', 'y3@6,4 y30@9,4']
])('chips that %s are no raise', (_, dealt) => {
  const later = 'y3@6,4 y30@9,4 4@6,6 o@12,4 o@13,4 o@14,4'
  expect(table(HEADER).see(dealt, `${dealt} 4*6,6`, later, `${later} ${ALL_SHOW}`)).toMatchObject({
    scores: { Ann: 9, Ben: 9, Cy: 12 },
    ...quiet
  })
})

test('the raiser takes the pot when nobody follows', () =>
  expect(
    table(HEADER).see(ANTES, `${ANTES} 4*6,6`, `${ANN_RAISES} pot:bottom`, 'y3@6,4 y30@9,4 4@6,6 pot:bottom')
  ).toMatchObject({ scores: { Ann: 12, Ben: 9, Cy: 9 }, ...quiet }))

test('a chip that seems tossed by another player before the dealer has paid is the dealer’s', () => {
  const [tossed, raised] = [`${ROLLED} o@12,4 from:top-left`, `${ANN_RAISES} pot:bottom`]
  const strayArm = `${ROLLED} pot:top-left`
  const seen = table(HEADER).see(ANTES, `${ANTES} 4*6,6`, strayArm, tossed, raised, 'y3@6,4 y30@9,4 4@6,6 pot:bottom')
  expect(seen).toMatchObject({ scores: { Ann: 12, Ben: 9, Cy: 9 }, ...quiet })
})

test('a pot that goes to the wrong player is called, and to the right one is not', () => {
  const emptied = `y3@6,4 y30@9,4 4@6,6 b25${ANN} b12${CY}`
  expect(raisedRound().see(SHOWN, `${emptied} pot:top-left`).notice).toMatch(/Ben.*Cy/)
  expect(raisedRound().see(SHOWN, `${emptied} pot:top-right`)).toMatchObject(quiet)
})

const ONLY_ANN_SHOWS = `${CY_FOLLOWS} b25${ANN}`
const TAKEN = `y3@6,4 y30@9,4 4@6,6 b25${ANN}`

test.each([
  ['its holder', 'top-right', { Ann: 7, Ben: 9, Cy: 14 }],
  ['another player', 'bottom', { Ann: 14, Ben: 9, Cy: 7 }]
])(
  'a card that was never seen is asked for, and the chips are right meanwhile if %s takes the pot',
  (_, side, scores) => {
    const { see } = raisedRound()
    const asking = { asks: ['The camera did not see Cy’s card. Which was it?'], notice: undefined }
    expect(see(ONLY_ANN_SHOWS, `${TAKEN} pot:${side}`)).toMatchObject({ scores, ...asking })
    expect(see('')).toMatchObject({ scores, ...asking })
    expect(see('y8@6,4 y20@9,4')).toMatchObject({ news: 'Ben deals 8 and 20', ...asking })
  }
)

test('one answer, from every card that is left, puts an unseen card right after play has gone on', () => {
  const { see, session } = raisedRound()
  see(ONLY_ANN_SHOWS, `${TAKEN} pot:top-right`, '', 'y8@6,4 y20@9,4')
  const [{ id, seq, values }] = session.questions
  expect(values).toEqual(CARD_NUMBERS.filter((card) => card !== 25).map(String))
  session.amend([{ seq, moves: [{ type: 'show', player: 'Cy', card: 12 }] }], { answers: id })
  expect(see()).toMatchObject({ news: 'Corrected: Cy shows 12', scores: { Ann: 6, Ben: 8, Cy: 13 }, ...quiet })
})

test('a card that is seen late takes the place of its stand-in, and the question goes', () => {
  const { see, session } = raisedRound()
  see(ONLY_ANN_SHOWS, `${TAKEN} pot:top-right`)
  expect(see(`${TAKEN} b12${CY}`)).toMatchObject(quiet)
  expect(session.state.results[0].shown.map(({ card }) => card).sort()).toEqual([12, 25])
})

test('a stand-in that is undone does not come back', () => {
  const { see, session } = raisedRound()
  see(ONLY_ANN_SHOWS, `${TAKEN} pot:top-right`)
  session.undo()
  expect(see(TAKEN)).toMatchObject({ pot: 7, ...quiet })
})

test('no card stands in when the pot goes to a player who passed, and the one that was shown stays played', () => {
  const { see } = raisedRound()
  const unsettled = { pot: 7, asks: [], notice: expect.stringMatching(/^Cy seems to have stayed in/) }
  expect(see(ONLY_ANN_SHOWS, `${TAKEN} pot:top-left`)).toMatchObject(unsettled)
  expect(see('')).toMatchObject(unsettled)
})

test('each step of a round can be undone while its chips and cards still lie there, and then entered by hand', () => {
  const { see, session } = raisedRound()
  see(SHOWN)
  for (let left = session.plays.length - 1; left >= 2; left--) {
    session.undo()
    see(SHOWN)
    expect(session.plays).toHaveLength(left)
  }
  session.play([{ type: 'raise', chips: 1 }])
  expect(see(SHOWN)).toMatchObject({ scores: { Ann: 8, Ben: 9, Cy: 13 }, ...quiet })
})

test('bets that were undone and never entered are worked out again when play goes on', () => {
  const { see, session } = raisedRound()
  while (session.state.phase !== 'raise') session.undo()
  expect(see(CY_FOLLOWS).pot).toBe(3)
  expect(see(SHOWN)).toMatchObject({ scores: { Ann: 7, Ben: 9, Cy: 14 }, ...quiet })
})

test('nobody is accused of taking the pot while the winner’s hand is in it too', () => {
  const winnersArm = { entry: [1000, 120], tip: [680, 250] }
  const joined = (one) => (one.arms[0]?.entry[0] === 0 ? { ...one, arms: [...one.arms, winnersArm] } : one)
  const emptied = `y3@6,4 y30@9,4 4@6,6 b25${ANN} b12${CY}`
  expect(raisedRound({}, joined).see(SHOWN, `${emptied} pot:top-left`)).toMatchObject(quiet)
})

test('a card that is still in a hand is not played, marked or made public', () => {
  const { see, session } = raisedRound()
  see(`${CY_FOLLOWS} b25~${ANN}`)
  const { marks, publicZones } = session.view(DEFAULT_SETTINGS)
  expect(marks.filter(({ kind }) => kind === 'blue')).toEqual([])
  expect(publicZones!.filter((zone) => holds(zone, [0.52, 0.9]))).toEqual([])
  expect(JSON.stringify(session.record.events)).not.toContain('"show"')
})

test('a seat goes with its player’s name, whatever the order of play', () => {
  const seating = ['Cy', 'Ben', 'Ann']
  const { see } = table(`${HEADER} / table 3 30 / die 4`, { seating })
  expect(see(`b12${CY} b25${ANN} b36${BEN}`).scores).toEqual({ Ann: 12, Ben: 9, Cy: 9 })
})

test('a doubtful table-card is not taken back when the next round’s is dealt on its place', () => {
  const gatheredLate = (one) => ({
    ...one,
    tracks: one.tracks.map((track) => (track.status === 'gone' ? { ...track, lastSeen: one.time + 2500 } : track))
  })
  const { see } = table(HEADER, {}, gatheredLate)
  const dealt = 'y28?@6,4 y30@9,4'
  see(dealt, `${dealt} 4*6,6`, `${dealt} b12${CY} b25${ANN} b36${BEN}`, '')
  expect(see('y8@6,4 y20@9,4').news).toBe('Ben deals 8 and 20')
})

test('cards stay played when they are gathered, though fingers lay on one until the other had gone', () => {
  const { see } = raisedRound()
  see(`${CY_FOLLOWS} b25${ANN} b12~${CY}`, `${CY_FOLLOWS} b12${CY}`)
  expect(see('')).toMatchObject({ scores: { Ann: 7, Ben: 9, Cy: 14 }, ...quiet })
})

test('a die that was never seen is asked for at the showdown, and its answer settles the bets that were seen', () => {
  const { see, session } = table(HEADER)
  const withNoDie = (view: string) => view.replace('4@6,6', '')
  expect(see(ANTES, ...[`${ANN_RAISES} pot:bottom`, `${CY_FOLLOWS} pot:top-right`].map(withNoDie))).toMatchObject(quiet)
  expect(see(withNoDie(SHOWN)).notice).toMatch(/did not see the die/)
  const answers = session.view().notice!.options.map(({ moves }) => moves)
  expect(answers.map(([{ value }]) => value)).toEqual([1, 2, 4, 5, 6])
  session.play(answers[2])
  expect(see(withNoDie(SHOWN))).toMatchObject({ scores: { Ann: 7, Ben: 9, Cy: 14 }, ...quiet })
})

test('a die that never comes to rest is asked for at once, unless it lay there before the deal', () => {
  const restlessSince = (time: number) => table(HEADER, {}, (one) => ({ ...one, restlessSince: time }))
  const views = ['y3@6,4 y30@9,4', 'y3@6,4 y30@9,4']
  expect(restlessSince(5000).see(...views)).toMatchObject(quiet)
  const { see, session } = restlessSince(12_000)
  expect(see(...views).notice).toMatch(/too unsteady to read the die/)
  session.play(session.view().notice!.options[2].moves)
  expect(see(...views)).toMatchObject({ news: 'The die shows 4', ...quiet })
})

test('a die that was never seen is asked for at the next deal, if nobody showed', () =>
  expect(table(HEADER).see('y3@6,4 y30@9,4', '', 'y8@6,4 y20@9,4').notice).toMatch(/did not see the die/))

test('a round whose yellow cards were never seen is not passed over in silence', () => {
  const unseenRound = ['5*7,7', `5@7,7 b14${ANN} b7${CY}`]
  expect(table(HEADER).see(...unseenRound).notice).toMatch(/did not see the yellow cards/)
  const { see } = raisedRound()
  expect(see(SHOWN, '')).toMatchObject(quiet)
  expect(see(...unseenRound).notice).toMatch(/did not see the yellow cards/)
})

test('two finds of one number that overlap are one card, and two that lie apart are asked about', () => {
  expect(table(HEADER).see('y32@4,4 y32@4.2,4').notice).toBeUndefined()
  expect(table(HEADER).see('y32@4,4 y32@6,4').notice).toMatch(/seen twice/)
})

test('a tap that ends a round does not lose the next deal, which is half laid', () => {
  const { see, session } = table(HEADER)
  see('y3@6,4 y30@9,4', '4*6,6 y3@6,4 y30@9,4')
  session.play([
    { type: 'raise', chips: 1 },
    { type: 'pass', player: 'Ben' }
  ])
  see('4@6,6 y3@6,4 y30@9,4 y5@6,2')
  session.play([{ type: 'pass', player: 'Cy' }])
  expect(see('4@6,6 y5@6,2 y12@9,2')).toMatchObject({ news: 'Ben deals 5 and 12', ...quiet })
})
