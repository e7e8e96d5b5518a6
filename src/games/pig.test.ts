import { expect, test, vi } from 'vitest'
import { scratch } from '../../testing/files'
import { summarise } from '../core/game'
import { parseRecord } from '../core/record/record'
import { previewRuling } from '../core/ruling'
import { houseRulesOf } from '../core/setup'
import { exportGame } from '../main/export/exports'
import { OpenGame } from '../main/play/open-game'
import { Database } from '../main/store/database'
import { newRecord, readAnyGame } from '../main/store/game-file'
import { GameStore } from '../main/store/games'

// The one line that adding a game takes. Everything else here is the shared code as it ships.
vi.mock('./index', async (original) => ({
  GAMES: [...(await original()).GAMES, (await import('../../testing/pig')).pig]
}))

const HEADER = 'game pig\nplayers Ann, Ben\ntarget 10\nhouse six-busts\n'
const roll = (face: string) => ({ type: 'roll', dice: [face] })

/** Ann busts on a 6 by the house rule, Ben holds 5, Ann's 3 is put right to a 4, and she wins on 14. */
function played(store = new GameStore(new Database())) {
  const game = new OpenGame(store, store.add(newRecord(parseRecord(HEADER).setup)))
  for (const move of [roll('4'), roll('6'), roll('5'), { type: 'hold' }, roll('3'), roll('5'), roll('5')])
    game.session.play([move])
  game.session.amend(previewRuling(game.session.plays, [{ seq: 4, moves: [roll('4')] }]).remedies[0].changes)
  game.session.play([{ type: 'hold' }])
  return game
}
const ENDING = { game: 'pig', over: true, winners: ['Ann'], next: null, scores: { Ann: 14, Ben: 5 } }
const exported = (game, kind) => Buffer.from(exportGame(game.session, kind, game.photo, null).bytes)

test('Pig is played, stored, and found whole after a restart', () => {
  const folder = scratch()
  const database = new Database(folder)
  const game = played(new GameStore(database))
  const { fingerprint, news } = game.view()
  expect(news.text).toBe('Ann holds on 14')
  database.close()

  const store = new GameStore(new Database(folder))
  const again = new OpenGame(store, game.key)
  expect(summarise(again.session.state)).toEqual(ENDING)
  expect(again.view().fingerprint).toBe(fingerprint)
  expect(store.history(0).careers[0]).toMatchObject({ name: 'Ann', wins: 1, turns: 2, busts: 1, bestTurn: 14 })
})

test('Pig is exported in every form, and replays to the same ending', () => {
  const game = played()
  expect(exported(game, 'record').toString()).toBe(
    `${HEADER}roll 4\nroll 6\nroll 5\nhold\nroll 4\nroll 5\nroll 5\nhold\n`
  )
  for (const kind of ['game', 'record']) expect(summarise(readAnyGame(exported(game, kind)).state)).toEqual(ENDING)
  expect(readAnyGame(exported(game, 'game')).fingerprint).toBe(game.view().fingerprint)
  expect(exported(game, 'csv').toString()).toContain('"Ann holds on 14","",14,5')
  expect(exported(game, 'report').toString()).toContain('First recorded as: roll 3')
})

test('its house rule, declared once, reaches the form, the header and the rules', () => {
  const { setup, state } = parseRecord('game pig\nplayers Ann, Ben\nroll 6')
  expect(houseRulesOf(setup).map(({ label }) => label)).toEqual(['A 6 busts too'])
  expect(summarise(state).next).toBe('Ann')
  expect(summarise(parseRecord(`${HEADER}roll 6`).state).next).toBe('Ben')
})

test.each([
  [`${HEADER}hold`, /line 5: Roll before holding/],
  [`${HEADER}stick`, /line 5: "stick" is not a move of Pig/],
  ['game greed\nplayers Ann\nhold', /line 3: "hold" is not a move of Greed/],
  ['game pig\nplayers Ann\nhouse opening 300', /line 3: .*There are six-busts/]
])('%j is refused', (record, message) => expect(() => parseRecord(record)).toThrow(message))
