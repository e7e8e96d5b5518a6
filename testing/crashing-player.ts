// Plays for ever, and prints each event once the screen would show it. The test kills it.
import { writeSync } from 'node:fs'
import { OpenGame } from '../src/main/play/open-game'
import { sha256 } from '../src/main/store/chain'
import { Database } from '../src/main/store/database'
import { newRecord } from '../src/main/store/game-file'
import { GameStore } from '../src/main/store/games'
import { DEFAULT_SETTINGS } from '../src/protocol/settings'
import { typed } from './games'
import { legalMove, seeded } from './play'
import { sighting } from './table'

const store = new GameStore(new Database(process.argv[2]))
const random = seeded(Number(process.argv[3]))
const key =
  store.unfinished()?.key ?? store.add(newRecord(typed('game farkle / players Ann, Ben / target 1000000').setup))
const { session } = new OpenGame(store, key)
session.see(sighting(''), DEFAULT_SETTINGS)
for (let count = 0; session.state.phase !== 'over'; count++) {
  const move = legalMove(session.state, random)
  if (move.type === 'time') continue
  if (move.type === 'roll' && move.dice.length === 6) {
    const jpeg = Buffer.alloc(30_000, `${key} ${session.record.events.length}`)
    session.see(sighting(''), DEFAULT_SETTINGS)
    session.see(
      sighting(move.dice.map((face, index) => `${face}*${index * 3},${count % 6}`).join(' ')),
      DEFAULT_SETTINGS,
      { hash: sha256(jpeg), jpeg }
    )
  } else session.play([move])
  writeSync(1, `${JSON.stringify([key, session.record.events.length, store.hash(key)])}\n`)
}
