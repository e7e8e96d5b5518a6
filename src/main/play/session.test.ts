import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDiceSetup, anySquatSetup, typed } from '../../../testing/games'
import { legalMove, seeded } from '../../../testing/play'
import { table } from '../../../testing/table'
import { gameOf, summarise } from '../../core/game'
import { previewRuling } from '../../core/ruling'
import { digest, recordsOf } from '../../core/statistics'
import { attempt, Refusal } from '../../util/refusal'
import { chainHash, fingerprintOf } from '../store/chain'
import { newRecord } from '../store/game-file'
import { findFingerprint } from './fingerprints'
import { lookBack, otherChoices, previewUndo } from './hindsight'
import { pieceNamed } from './naming'
import { Session } from './session'

function played(lines: string) {
  const { setup, moves } = typed(lines)
  return new Session(newRecord(setup, moves), () => undefined)
}

test('step by step, a game is what a replay of its events gives, through any undo, redo and ruling', () => {
  fc.assert(
    fc.property(fc.oneof(anyDiceSetup, anySquatSetup), fc.nat(), (setup, seed) => {
      const [session, random] = [new Session(newRecord(setup), () => undefined), seeded(seed)]
      const actions = [
        () => session.undo(),
        () => session.redo(),
        () => {
          const { seq = 0 } = random.pick(session.plays) ?? {}
          const moves = random.pick(otherChoices(session, seq))?.moves ?? []
          session.amend(previewRuling(session.plays, [{ seq, moves }]).remedies[0].changes)
        },
        ...Array(5).fill(() => session.state.phase !== 'over' && session.play([legalMove(session.state, random)]))
      ]
      for (let step = 0; step < 60; step++) attempt(random.pick(actions))
      const again = new Session(session.record, () => undefined)
      expect(session.plays.map(({ seq, moves, after }) => [seq, moves, after])).toEqual(
        again.plays.map(({ seq, moves, after }) => [seq, moves, after])
      )
      expect([session.state, session.standing]).toEqual([again.state, again.standing])
    }),
    { numRuns: 60 }
  )
})

test('a long game keeps every roll and turn, and its view does not grow', () => {
  const game = (busts: number) =>
    played(`game farkle / players Ann, Ben / ${Array(busts).fill('roll 223346').join(' / ')}`)
  const [short, long] = [game(350), game(3050)]
  expect(summarise(long.state).rolls).toHaveLength(3050)
  expect(digest(long.state)).toMatchObject({ faces: { 2: 6100 }, players: [{ busts: 1525 }, { turns: 1525 }] })
  expect(JSON.stringify(long.view()).length).toBeLessThan(JSON.stringify(short.view()).length * 1.02)
})

test("by hand, six dice after keeping all six can be the next player's, and the turn before is banked", () => {
  const session = played('game farkle / players Ann, Ben / roll 123456 / keep 123456')
  expect(session.view().canGiveToNext).toBe(false)
  session.play([{ type: 'roll', dice: [...'122346'] }])
  session.giveToNextPlayer()
  expect(summarise(session.state)).toMatchObject({ scores: { Ann: 1500 }, next: 'Ben' })
  expect(played('game greed / players Ann, Ben / roll $$$GGG / keep $$$GGG / roll DRR$$E').view().canGiveToNext).toBe(
    false
  )
})

test("striking out a camera's throw leaves the stick before it, and lists each later step that changes", () => {
  const { session } = table('game greed / players Ann, Ben, Cy / roll $$$RRE')
  const [stick, bust, scoring] = typed(
    'game greed / players A / roll $$$RRE / stick / roll $$RR Eg Eb / roll GGGRRE'
  ).moves.slice(1)
  for (const moves of [[stick, bust], [scoring], [stick]]) session.play(moves)
  const { remedies } = previewRuling(session.plays, [
    { seq: 1, moves: gameOf(session.state).withoutThrow([stick, bust]) }
  ])
  expect(remedies[0].consequences).toEqual([
    '"Cy throws 500" becomes "Ben throws 500"',
    '"Cy sticks on 500" becomes "Ben sticks on 500"'
  ])
  expect(remedies[0].scores).toEqual([
    ['Ann', 600, 600],
    ['Ben', 0, 500],
    ['Cy', 500, 0]
  ])
})

const SQUAT = 'game diddly-squat / players Ann, Ben, Cy / chips 30 / mode call'
const SECOND_ROUND = 'table 5 7 / die 2 / raise 2 / pass Cy / pass Ann'

/** Makes the ruling, giving these answers to what it asks. */
function rule(session: Session, change, answers: Record<string, string>) {
  let changes = [change]
  for (const [text, label] of Object.entries(answers)) {
    const { query } = previewRuling(session.plays, changes)
    expect(query.text).toBe(text)
    const { moves } = query.choices.find((choice) => choice.label === label)
    changes = [...changes.filter(({ seq }) => seq !== query.seq), { seq: query.seq, moves }]
  }
  const { conflict, remedies } = previewRuling(session.plays, changes)
  expect(conflict).toBeUndefined()
  session.amend(remedies[0].changes)
  return session.state.results.map(({ winners }) => winners.join())
}

test("a ruling on an earlier round's card or bet asks for what is missing, and later rounds stand", () => {
  const lines = `${SQUAT} / table 3 30 / die 4 / raise 1 / follow Ben / pass Cy / show Ann 12 / show Ben 25 / call Ann 0 / call Ben 1 / ${SECOND_ROUND}`
  const card = { seq: 5, moves: [{ type: 'show', player: 'Ann', card: 35 }] }
  expect(rule(played(lines), card, { 'What does Ann call with the 35?': '9' })).toEqual(['Ben', 'Ben'])
  const session = played(lines)
  const [follow] = otherChoices(session, 4)
  const answers = { 'Which card did Cy show?': '7', 'What does Cy call with the 7?': '0' }
  expect(rule(session, { seq: 4, moves: follow.moves }, answers)).toEqual(['Ann,Cy', 'Ben'])
})

test('in the strict way to play, a bare result is no call', () => {
  const shown = `${SQUAT.replace('call', 'strict')} / table 3 30 / die 4 / raise 0 / show Ann 12`
  expect(() => typed(`${shown} / call Ann 0`)).toThrow(/whole equation/)
  expect(typed(`${shown} / call Ann 12 + 3 + 4`).state.round.hands[0].call.distance).toBe('19')
})

test('only a correction of one face names a piece', () => {
  const { session, see } = table('game greed / players Ann, Ben')
  see('$*2,1 $*5,2 $*8,1 G*11,2 R*14,1 R*17,2')
  const change = { seq: 0, moves: gameOf(session.state).pieces.withPiece(session.plays[0].moves, 3, 'D') }
  expect(pieceNamed(session, change, {})).toBe(3)
  expect(pieceNamed(session, change, { note: 'It was nudged.' })).toBeUndefined()
  expect(pieceNamed(session, { seq: 0, moves: [] }, {})).toBeUndefined()
  session.questions = [{ id: '0.0', seq: 0, others: [] }]
  expect(pieceNamed(session, change, { answers: '0.0' })).toBeUndefined()
})

test('an undo is previewed, and the fingerprint before it can still be checked', () => {
  const session = played('game greed / players Ann / target 600 / roll $$$RRE / stick')
  const noted = fingerprintOf(chainHash(session.record))
  expect(previewUndo(session)).toEqual({
    scores: [['Ann', 600, 0]],
    winners: [],
    consequences: ['"Ann sticks on 600" is taken back']
  })
  session.undo()
  expect(findFingerprint(session.record, noted.toLowerCase().replaceAll('-', ' '))).toMatchObject({ events: 2 })
  expect(session.timeline().earlierFingerprints).toMatchObject([{ fingerprint: noted }])
  expect(findFingerprint(session.record, '0000-0000-0000-0000')).toBeUndefined()
})

test("a table cannot undo or change the director's ruling", () => {
  const session = Object.assign(played('game greed / players Ann, Ben / roll $$$RRE'), { guardsRulings: true })
  session.amend([{ seq: 0, moves: session.plays[0].moves }], { ruling: 'r1' })
  expect(attempt(() => session.undo())).toBeInstanceOf(Refusal)
  expect(() => session.amend([{ seq: 0, moves: [] }])).toThrow(/director has ruled/)
})

test('luck and choices are told apart', () => {
  const { review, highlight } = lookBack(
    played('game farkle / players Ann, Ben / rules minimal / roll 111234 / stick / roll 223345 / stick')
  )
  expect(highlight.title).toBe('Best roll: 1,000 by Ann')
  expect(review.rows).toEqual([
    { name: 'Ann', cells: ['1,000', '550 more than average', 'As good as the coach'] },
    { name: 'Ben', cells: ['340', '110 less than average', 'Gave up 290'] }
  ])
})

test("a player's page counts head-to-heads by game", () => {
  const game = (lines: string) => digest(typed(lines).state)
  const records = recordsOf('ANN', [
    game('game farkle / players Ann, Ben / target 500 / bank 500 / bank 0'),
    game('game farkle / players Ben, ann / target 500 / bank 700 / bank 700'),
    game('game greed / players Ann, Cy / bank 500')
  ])
  expect(records).toMatchObject([
    { game: 'farkle', games: 2, wins: 2, bestScore: 700, rivals: [{ name: 'Ben', ahead: 1, behind: 0, level: 1 }] },
    { game: 'greed', games: 0, rivals: [] }
  ])
})
