import { expect, test } from 'vitest'
import { altering, stoppedAfter, table } from '../../../../testing/table'

const GAME = 'game farkle / players Ann, Ben'
const barelySure = altering('1 2,1', () => ({ chances: { 1: 0.88, 3: 0.12 } }))
const withRivals = (one) => ({
  ...one,
  tracks: one.tracks.map((die) => (die.reading.sure ? die : { ...die, chances: { ...die.chances, 1: 0.5 } }))
})

test.each([
  ['plain ones is believed', '1*2,1 2*5,2 3*8,1 4*11,2 6*14,1 6*17,2', 0],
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
