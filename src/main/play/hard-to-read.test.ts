import { expect, test } from 'vitest'
import { table } from '../../../testing/table'

const [SURE, DOUBTFUL] = ['2 2 3 3 4 6', '2 2 3 3 4 6?']
const PLACES = ['2,1 5,2 8,1 11,2 14,1 17,2', '16,5 3,6 13,4 6,4 1,4 9,6']

function after(...busts: string[]) {
  const { see, session } = table('game farkle / players Ann, Ben')
  for (const [turn, bust] of busts.entries()) {
    const places = PLACES[turn % 2].split(' ')
    see(
      bust.replace(/\S+/g, (die) => `${die}*${places.shift()}`),
      ''
    )
  }
  expect(session.plays).toHaveLength(busts.length)
  return session
}

test('pieces are hard to read once three of the last five plays were asked about, and until fewer are', () => {
  const plays = [DOUBTFUL, SURE, DOUBTFUL, DOUBTFUL, SURE, SURE]
  const hard = plays.map((_, at) => after(...plays.slice(0, at + 1)).view().hardToRead)
  expect(hard).toEqual([false, false, false, true, true, false])
})

test('they stay hard to read when each question is answered', () => {
  const session = after(DOUBTFUL, DOUBTFUL, DOUBTFUL)
  for (const { id, seq, moves } of session.questions) session.amend([{ seq, moves }], { answers: id })
  expect(session.view()).toMatchObject({ questions: [], hardToRead: true })
})
