import { expect, test } from 'vitest'
import { altering, table } from '../../../../testing/table'

const HINT = 'These look like ordinary dice. Play Farkle?'
const PLACES = ['2,1', '5,2', '8,1', '11,2', '14,1', '17,2']
const THROWN = PLACES.map((place) => `D?*${place}`).join(' ')
const LYING = THROWN.replaceAll('*', '@')
const RIGHT_DICE = 'G*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5 Eb*16,6'

function withForeignDiceAt(places: string[]) {
  const foreign = places.map((place) =>
    altering(`D ${place}`, ({ reading }) => ({ reading: { ...reading, foreign: true } }))
  )
  return table('game greed / players Ann, Ben', {}, ...foreign)
}

test.each([6, 4])(
  'a throw of which %i look like another game’s dice gets one hint, and no question for each',
  (count) => {
    expect(withForeignDiceAt(PLACES.slice(0, count)).see(THROWN)).toMatchObject({ rolls: [], asks: [], notice: HINT })
  }
)

test('the hint stays while the dice are looked at again or hidden, and goes with them', () => {
  const { see } = withForeignDiceAt(PLACES)
  expect(see(THROWN, LYING).notice).toBe(HINT)
  expect(see('hand').notice).toBe(HINT)
  expect(see('')).toMatchObject({ rolls: [], asks: [], notice: undefined })
})

test('a hint that is dismissed comes back only with the next throw of such dice', () => {
  const { see, session } = withForeignDiceAt(PLACES)
  see(THROWN)
  session.dismissNotice()
  expect(see(LYING).notice).toBeUndefined()
  expect(see('', 'D?*2,1 D?*5,2 D?*8,1').notice).toBe(HINT)
})

test('the right dice are scored when they take the others’ place', () => {
  const seen = withForeignDiceAt(PLACES).see(THROWN, RIGHT_DICE)
  expect(seen).toMatchObject({ rolls: ['G R R $ Eg Eb'], notice: undefined })
})

test('a roll that was scored before the wrong dice were thrown stays scored', () => {
  expect(withForeignDiceAt(PLACES).see(RIGHT_DICE, '', THROWN, LYING, '').rolls).toEqual(['G R R $ Eg Eb'])
})

test('one die that looks like another game’s is asked about', () => {
  const seen = withForeignDiceAt(['2,1']).see('D?*2,1 R*4,6 R*7,5 $*10,6 Eg*13,5 G*16,6')
  expect(seen).toMatchObject({ rolls: { length: 1 }, asks: { length: 1 }, notice: undefined })
})
