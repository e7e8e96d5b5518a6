import { expect, test } from 'vitest'
import { altering, sighting, stoppedAfter, table } from '../../../../testing/table'
import { stepDice } from '../rules'
import { beliefsIn } from './doubts'
import { BLANK_MEMORY } from './memory'
import { noticeFor } from './notices'

const GAME = 'game farkle / players Ann, Ben'
const barelySure = altering('1 2,1', () => ({ chances: { 1: 0.88, 3: 0.12 } }))
const withRivals = (one) => ({
  ...one,
  tracks: one.tracks.map((die) => (die.reading.sure ? die : { ...die, chances: { ...die.chances, 1: 0.5 } }))
})

test.each([
  ['plain ones is believed', '1*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2', 0],
  ['plain ones and one doubtful is asked about with it', '1*2,1 2?*5,2 3*8,1 4*11,2 6*14,1 6*17,2', 2],
  ['doubtful ones is asked about with them', '1*2,1 2?*5,2 3?*8,1 4*11,2 6*14,1 6*17,2', 3]
])('a face that is barely sure among %s', (_, roll, questions) => {
  expect(table(GAME, {}, barelySure, withRivals).see(roll).asks).toHaveLength(questions)
})

test('dice that are doubted only as marks of no game do not make the others hard', () => {
  expect(table(GAME, {}, barelySure).see('1*2,1 2?*5,2 3?*8,1 4*11,2 6*14,1 6*17,2').asks).toHaveLength(2)
})

test('a hard throw raises no question about the roll before it', () => {
  const { see, session } = table(GAME, {}, barelySure, withRivals)
  see('1*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2', '1@2,1', '1@2,1 5?*4,5 2?*7,4 3?*10,5 4?*13,4 6?*16,5')
  expect(session.plays).toHaveLength(2)
  expect(see().asks).toHaveLength(5)
})

test.each([
  [false, 1],
  [true, 0]
])('a question about a die waits for the camera to find its focus (%s)', (awaitsFocus, questions) => {
  const blurred = altering('2 5,2', () => ({ looks: 4, awaitsFocus }))
  const { see } = table(GAME, {}, blurred, stoppedAfter({ ms: 1000 }))
  expect(see('1*2,1 2?*5,2 3*8,1 4*11,2 6*14,1 6*17,2').asks).toHaveLength(questions)
})

test('a rival in which the last die was thrown again, to the same face, raises no question', () => {
  const { state } = table(`${GAME} / roll 1 1 1 5 5 6`).session
  const [first, again] = sighting('3*9,5 3*14,6').tracks
  const moves = [
    { type: 'keep', dice: ['1', '1', '1', '5', '5'] },
    { type: 'roll', dice: ['3'] }
  ]
  const resting = { seen: sighting('1@2,1 1@5,2 1@8,1 5@11,2 5@14,1').tracks }
  const step = { kind: 'legal', faces: ['3'], moves, resting, cost: 0, after: moves.reduce(stepDice, state) }
  const accountOf = (thrown) => ({ state: step.after, last: { before: { state }, step: { ...step, thrown } } })
  const [best, rival] = [accountOf({ dice: [first] }), accountOf({ dice: [again], replaced: first })]
  expect(beliefsIn(best, [rival])).toMatchObject([{ questions: [] }])
})

test('two readings of a throw under the hand are worth a question together, though neither is alone', () => {
  const { session } = table(`${GAME} / roll 1 1 2 3 4 6`)
  const best = { state: session.state, score: 0 }
  const thrown = { dice: sighting('3*9,5 4*11,5').tracks, time: 0 }
  const rival = { score: -2.2, last: { before: best, step: { kind: 'legal', moves: [], faces: ['3', '4'], thrown } } }
  const noticeWith = (...rivals) => noticeFor([best, ...rivals], { ...BLANK_MEMORY, time: 5000 }, session)?.phrase.code
  expect([noticeWith(rival), noticeWith(rival, { ...rival })]).toEqual([undefined, 'was-it-thrown'])
})

test.each([
  [
    'at the edge may have gone over it',
    '3*0.5,6 1*1.5,7 3*2,5',
    ['One die is missing. Throw it again alone, or tap its face.']
  ],
  ['in mid-table is taken for a kept one', '3*12,6 1*13.5,7 3*15,5', []]
])('a die that is missing from a throw %s', (_, thrown, questions) => {
  const { asks } = table('game farkle / players Ann, Ben').see(
    '5*8,2 5*9,4 1*11,4 2*12,2 2*14,1 3*17,2',
    `5@9,4 1@11,4 ${thrown}`
  )
  expect(asks).toEqual(questions)
})

test('two dice that may have been thrown into the strip, to the faces that they had, are asked about', () => {
  const noticeAt = (flew: number) => {
    const seeming = ['3 9,7', '6 10.5,8.5'].map((piece) =>
      altering(piece, ({ arrival }) => ({ arrival: { ...arrival, ways: { flew, slammed: 0, placed: 1 - flew } } }))
    )
    const kept = '1@2,6 4@3,6 4@4,6 4@5,6'
    return table('game farkle / players Ann, Ben', {}, ...seeming).see(
      '1*2,1 4*5,2 4*8,1 4*11,2 3*14,1 6*17,2',
      `${kept} 3@14,1 6@17,2`,
      `${kept} 3@9,7 6@10.5,8.5`
    ).notice
  }
  expect([noticeAt(0.4), noticeAt(0.02)]).toEqual(['Was that a throw?', undefined])
})

test.each([
  ['bare just before', -600, ['Which dice were thrown?']],
  ['long hidden', -2400, []]
])('a die that looks put down as a throw lands, in a place that was %s', (_, bareAtMs, asks) => {
  const ways = { flew: 0.11, slammed: 0, placed: 0.89 }
  const underTheHand = altering('5 10,8', ({ arrival }, view) => ({
    earliest: view(3, bareAtMs),
    arrival: { ...arrival, handLingered: 0.88, ways }
  }))
  const { see } = table(GAME, {}, underTheHand)
  see('1*2,1 5*5,2 4*8,1 3*11,2 4*14,1 6*17,2', '1@8,8 5@5,2 4@8,1 3@11,2 4@14,1 6@17,2')
  expect(see('1@8,8 5=10,8 4*6,3 1*12,3 5*10,5 6*13,1')).toMatchObject({
    news: expect.stringMatching(/keeps 1, 5/),
    asks
  })
})
