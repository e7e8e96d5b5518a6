import { expect, test } from 'vitest'
import { typed } from '../../../testing/games'
import { pack, unpack } from '../../protocol/wire'
import { OpenGame } from '../play/open-game'
import { canonical } from '../store/chain'
import { Database } from '../store/database'
import { newRecord } from '../store/game-file'
import { GameStore } from '../store/games'
import { FromTable } from './messages'
import { directorsOwnWords, signedNote, withEnglish, withoutEnglish } from './older-peers'

const store = new GameStore(new Database())

function sent(session) {
  const events = session.record.events.map((event, seq) => withEnglish(event, seq, session))
  return FromTable.parse(unpack(pack({ type: 'events', game: session.record.id, from: 0, events }))).events
}

test('questions, answers and rulings cross in English too, and arrive as they were stored', () => {
  const { setup, moves } = typed('game diddly-squat / players Ann, Ben / chips 20 / table 3 30')
  const { session } = new OpenGame(store, store.add(newRecord(setup, moves)))
  const others = [{ moves: [{ type: 'die', value: 5 }] }, { moves: [] }]
  session.adopt({
    type: 'play',
    moves: [{ type: 'die', value: 4 }],
    time: 1,
    questions: [{ phrase: { code: 'die-mark' }, others }]
  })
  session.amend([{ seq: 0, moves: session.plays[0].moves }], {
    note: directorsOwnWords(signedNote('Fine.')),
    ruling: 'r1'
  })
  expect(sent(session)).toMatchObject([
    {},
    {
      questions: [
        { text: 'What does this die show?', others: [{ label: 'The die shows 5' }, { label: 'That does not count' }] }
      ]
    },
    { note: "Director's ruling. Fine." }
  ])
  expect(canonical(sent(session).map(withoutEnglish))).toBe(canonical(session.record.events))
})

test("an older table's English is kept", () => {
  const asked = {
    type: 'play',
    moves: [],
    time: 1,
    questions: [{ text: 'Which?', others: [{ label: 'None', moves: [] }] }]
  }
  const ruled = { type: 'amend', changes: [], time: 1, note: "Director's ruling. Fine." }
  expect([asked, ruled].map(withoutEnglish)).toEqual([asked, ruled])
})

test.each(['', ' spaced ', "Director's ruling. Again", 'x'.repeat(1000)])(
  'the note %.20j survives being signed twice',
  (note) => {
    const stored = directorsOwnWords(signedNote(note))
    expect(signedNote(stored ?? '').length).toBeLessThanOrEqual(1000)
    expect(directorsOwnWords(signedNote(stored ?? ''))).toBe(stored)
  }
)
