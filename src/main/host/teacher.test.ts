import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { thrownAs } from '../../../testing/table'
import { piecesIn, withPiece } from '../../games/greed/pieces'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { OpenGame } from '../play/open-game'
import { sha256 } from '../store/chain'
import { Database } from '../store/database'
import { newRecord } from '../store/game-file'
import { GameStore } from '../store/games'
import { SettingsStore } from '../store/settings'
import { TaughtSetStore } from '../store/taught-sets'
import { createVision } from '../vision/service'
import { Teacher } from './teacher'

function classroom() {
  const [database, vision] = [new Database(), createVision()]
  const [sets, settings] = [new TaughtSetStore(database), new SettingsStore(database)]
  const teacher = new Teacher(sets, settings, {
    call: (name, ...input) => vision[name](...input),
    relearn: () => vision.learn(sets.examples(settings.current.taughtSet))
  })
  return { vision, sets, settings, teacher, store: new GameStore(database) }
}
const photo = (name: string) => readFileSync(fixture(`photos/${name}.jpg`))

test('corrections in play are learnt, so that the next roll of the same dice reads right', async () => {
  const { vision, sets, teacher, store } = classroom()
  const truth = ['$', 'G', 'R', 'Eg', 'Eb', 'D']
  const faces = async (name: string) =>
    (await vision.readPhoto(photo(name), 'greed')).reading.dice.map(({ face }) => face)
  expect(await faces('unusual-typeface-1')).not.toEqual(truth)

  const game = new OpenGame(store, store.add(newRecord(typed('game greed / players Ann').setup)))
  const jpeg = photo('unusual-typeface-0')
  const { reading } = await vision.readPhoto(jpeg, 'greed')
  const thrown = thrownAs(reading)
  game.session.see(thrown, { ...DEFAULT_SETTINGS, strip: [0, 0.97, 1, 0.03] }, { hash: sha256(jpeg), jpeg })
  for (const [index, face] of truth.entries()) {
    if (piecesIn(game.session.plays[0].moves)[index] === face && reading.dice[index].sure) continue
    const change = { seq: 0, moves: withPiece(game.session.plays[0].moves, index, face) }
    game.session.amend([change])
    await teacher.learnFrom(game, change, index)
  }
  expect(sets.list()).toMatchObject([{ name: 'Learnt from corrections' }])
  expect(await faces('unusual-typeface-1')).toEqual(truth)
})

test('a row of cards is taught from left to right, and a row of the wrong length is refused', async () => {
  const { vision, sets, settings, teacher } = classroom()
  const set = sets.create('Odd deck')
  settings.change({ taughtSet: set })
  await expect(teacher.teach(set, 'cards', ['blue 1', 'blue 2'], photo('cards-strangers'))).rejects.toThrow(
    /needs 2 cards.*4 can be seen/
  )
  await teacher.teach(set, 'cards', ['blue 12', 'blue 18', 'blue 2', 'yellow 6'], photo('cards-strangers'))
  const { cards } = (await vision.readPhoto(photo('cards-strangers'), 'diddly-squat')).reading
  expect(cards.map(({ colour, number }) => `${colour} ${number}`)).toEqual(['blue 12', 'blue 18', 'blue 2', 'yellow 6'])
})

test('six different dice are not all learnt as one face', async () => {
  const { sets, teacher } = classroom()
  await expect(teacher.teach(sets.create('Ours'), 'greed', ['$'], photo('greed'))).rejects.toThrow(/6 dice can be seen/)
  expect(sets.list()).toMatchObject([{ examples: 0 }])
})
