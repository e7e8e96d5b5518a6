import { expect, test } from 'vitest'
import { table } from '../../../../testing/table'
import { DEFAULT_SETTINGS } from '../../../protocol/settings'

const ROLL = '1*2,1 5*5,2 2*8,1 3*11,2 4*14,1 4*17,2'
const BOX_LID = '5@17,6 1@18.5,6'

function besideABoxLid() {
  const game = table('game farkle / players Ann, Ben')
  game.lookAfresh(BOX_LID)
  game.see(`${ROLL} ${BOX_LID}`)
  return game
}

test('pictures of dice are not marked once six have been thrown beside them', () => {
  const { marks } = besideABoxLid().session.view(DEFAULT_SETTINGS)
  expect(marks.map(({ value }) => value)).toEqual(['1', '5', '2', '3', '4', '4'])
})

test('pictures that were lost from sight for a while are not taken for kept dice', () => {
  const { see } = besideABoxLid()
  see('1@1,7', `1@1,7 ${BOX_LID}`)
  expect(see(`1@1,7 2*3,2 3*5,1 6*7,3 5*9,3 2*12,3 ${BOX_LID}`)).toMatchObject({
    rolls: ['1 5 2 3 4 4', '2 3 6 5 2'],
    asks: [],
    notice: undefined
  })
})

test('a die that is thrown onto the place of a spare one is in play', () => {
  const { see } = besideABoxLid()
  see('1@1,7')
  expect(see('1@1,7 2*3,2 3*5,1 6*7,3 2*12,3 5*17,6').rolls).toEqual(['1 5 2 3 4 4', '2 3 6 2 5'])
})
