import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { sighting, thrownAs } from '../../../testing/table'
import { piecesIn, withPiece } from '../../games/greed/pieces'
import { DEFAULT_SETTINGS } from '../../protocol/settings'
import { attempt } from '../../util/refusal'
import { OpenGame } from '../play/open-game'
import { sha256 } from '../store/chain'
import { Database } from '../store/database'
import { newRecord } from '../store/game-file'
import { GameStore } from '../store/games'
import { SettingsStore } from '../store/settings'
import { TaughtSetStore } from '../store/taught-sets'
import { createVision } from '../vision/service'
import { Teacher } from './teacher'

function classroom(vision = createVision()) {
  const database = new Database()
  const [sets, settings] = [new TaughtSetStore(database), new SettingsStore(database)]
  const teacher = new Teacher(sets, settings, {
    call: (name, ...input) => vision[name](...input),
    relearn: () => vision.learn(sets.examples(settings.current.taughtSet))
  })
  return { vision, sets, settings, teacher, store: new GameStore(database) }
}
const photo = (name: string) => readFileSync(fixture(`photos/${name}.jpg`))

const TRUTH = ['$', 'G', 'R', 'Eg', 'Eb', 'D']

/** A game whose one roll is this photo, with a way to correct it as a tap does. */
async function rolled({ vision, teacher, store }, name: string) {
  const game = new OpenGame(store, store.add(newRecord(typed('game greed / players Ann').setup)))
  const jpeg = photo(name)
  const { reading } = await vision.readPhoto(jpeg, 'greed')
  game.session.see(thrownAs(reading), { ...DEFAULT_SETTINGS, strip: [0, 0.97, 1, 0.03] }, { hash: sha256(jpeg), jpeg })
  const correct = (index: number, face: string) => {
    const change = { seq: 0, moves: withPiece(game.session.plays[0].moves, index, face) }
    game.session.amend([change])
    return teacher.learnFrom(game, change, index)
  }
  return { game, reading, correct }
}
const faces = async ({ vision }, name: string) =>
  (await vision.readPhoto(photo(name), 'greed')).reading.dice.map(({ face }) => face)

test('corrections in two rolls are learnt, so that the same dice then read right', async () => {
  const room = classroom()
  expect(await faces(room, 'unusual-typeface-1')).not.toEqual(TRUTH)
  for (const name of ['unusual-typeface-0', 'unusual-typeface-1']) {
    const { game, reading, correct } = await rolled(room, name)
    for (const [index, face] of TRUTH.entries())
      if (piecesIn(game.session.plays[0].moves)[index] !== face || !reading.dice[index].sure) await correct(index, face)
  }
  expect(room.sets.list()).toMatchObject([{ name: 'Learnt from corrections' }])
  for (const name of ['unusual-typeface-0', 'unusual-typeface-1']) expect(await faces(room, name)).toEqual(TRUTH)
})

test('one slip of the finger on a clear die changes no later reading, and says so', async () => {
  const room = classroom()
  const before = await room.vision.readPhoto(photo('greed'), 'greed')
  const { reading, correct } = await rolled(room, 'greed')
  expect(
    await correct(
      reading.dice.findIndex(({ face }) => face === 'D'),
      'R'
    )
  ).toMatch(/when a second correction agrees/)
  expect((await room.vision.readPhoto(photo('greed'), 'greed')).reading.dice).toEqual(before.reading.dice)
})

test('undo and redo restore everything: the game, its questions, and what was learnt', async () => {
  const correction = fc.record({ index: fc.nat(5), face: fc.constantFrom(...TRUTH), quickly: fc.boolean() })
  let learntAnything = false
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(correction, correction, fc.constantFrom('undo', 'redo')), { maxLength: 14 }),
      async (actions) => {
        let patches = 0
        const vision = {
          findPatches: async () => [new Uint8Array(112 * 112 * 4).fill(++patches)],
          learn: async () => null
        }
        const { sets, settings, teacher, store } = classroom(vision)
        const game = new OpenGame(store, store.add(newRecord(typed('game greed / players Ann, Ben').setup)))
        const { session } = game
        const jpeg = Buffer.from('a photo')
        session.see(sighting('$*2,1 $?*5,2 D*8,1 G?*11,2 R*14,1 R*17,2'), DEFAULT_SETTINGS, {
          hash: sha256(jpeg),
          jpeg
        })
        const everything = () => ({
          state: session.state,
          questions: session.questions,
          set: settings.current.taughtSet,
          learnt: sets.examples(settings.current.taughtSet).map(({ label, patch }) => `${label} ${patch[0]}`)
        })
        const whenStanding = new Map([[session.standing.join(), everything()]])
        for (const action of actions) {
          if (typeof action === 'string') attempt(() => session[action]())
          else {
            const change = { seq: 0, moves: withPiece(session.plays[0]?.moves ?? [], action.index, action.face) }
            if (!change.moves.length) continue
            session.amend([change])
            const learning = teacher.learnFrom(game, change, action.index)
            if (action.quickly) session.undo()
            await learning
          }
          await teacher.follow(game)
          const [key, now] = [session.standing.join(), everything()]
          expect(now).toEqual(whenStanding.get(key) ?? now)
          whenStanding.set(key, now)
          learntAnything ||= now.learnt.length > 0
        }
      }
    ),
    { numRuns: 50 }
  )
  expect(learntAnything).toBe(true)
})

test('a step that contradicts a sure reading is queried, makes no set, and can be taken back once learnt', async () => {
  const { sets, settings, teacher } = classroom()
  const step = (insist: boolean) => teacher.teachStep('Ours', 'greed', ['G'], photo('teach-typeface-0'), insist)
  expect(await step(false)).toMatchObject({ pieces: [{ label: 'G', looksLike: '$' }] })
  expect([sets.list(), settings.current.taughtSet]).toEqual([[], null])
  const lesson = await step(true)
  expect(sets.list()).toMatchObject([{ name: 'Ours', examples: 1 }])
  await teacher.unteach(lesson.step)
  expect(sets.list()).toMatchObject([{ examples: 0 }])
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
