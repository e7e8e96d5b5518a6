import { expect, test } from 'vitest'
import { table } from '../../../testing/table'
import { pack, unpack } from '../../protocol/wire'
import { canonical } from '../store/chain'
import { FromTable } from './messages'
import { directorsOwnWords, signedNote, withEnglish, withoutEnglish } from './older-peers'

function sent(session) {
  const events = session.record.events.map((event, seq) => withEnglish(event, seq, session))
  return FromTable.parse(unpack(pack({ type: 'events', game: session.record.id, from: 0, events }))).events
}

test('questions, answers and rulings cross in English too, and arrive as they were stored', () => {
  const { session, see } = table('game diddly-squat / players Ann, Ben / chips 20 / table 3 30')
  see('4@8,4')
  session.amend([{ seq: 0, moves: session.plays[0].moves }], {
    note: directorsOwnWords(signedNote('Fine.')),
    ruling: 'r1'
  })
  expect(sent(session)).toMatchObject([
    {},
    {
      questions: [
        { text: 'Was the die rolled?', others: [{ label: 'Yes, it was rolled' }, { label: 'It was only put down' }] }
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
