// Plays and stores a game of the given length as the app does, then reopens, exports and verifies it. It prints the cost.
import { OpenGame } from '../src/main/play/open-game'
import { Database } from '../src/main/store/database'
import { newRecord, readGameFile, writeGameFile } from '../src/main/store/game-file'
import { GameStore } from '../src/main/store/games'
import { pack } from '../src/protocol/wire'
import { scratch } from '../testing/files'
import { typed } from '../testing/games'
import { percentile } from './measures'

/** A bust, a turn that is rolled and banked, typed points and their undoing: so that every list in a game grows. */
const { setup, moves } = typed(
  'game farkle / players Ann, Ben / target 1000000 / roll 223346 / roll 555234 / keep 555 / roll 123 / stick / bank 500'
)
const STEPS = [...moves, 'undo'] as const

export interface Cost {
  playMs: number
  lastStepsMs: number
  viewBytes: number
  openMs: number
  verifyMs: number
  megabytes: number
}

function timed<T>(work: () => T): [result: T, ms: number] {
  const began = performance.now()
  return [work(), performance.now() - began]
}

function costOf(length: number): Cost {
  const database = new Database(scratch())
  // Waiting for the disk is the same at every step, and would hide whatever grows.
  database.exec('PRAGMA synchronous = OFF')
  const store = new GameStore(database)
  const game = new OpenGame(store, store.add(newRecord(setup)))
  const times: number[] = []
  let viewBytes = 0
  while (times.length < length) {
    const step = STEPS[times.length % STEPS.length]!
    const [bytes, ms] = timed(() => {
      if (step === 'undo') game.session.undo()
      else game.session.play([step])
      return pack(game.view()).length
    })
    times.push(ms)
    viewBytes = Math.max(viewBytes, bytes)
  }
  const [{ session }, openMs] = timed(() => new OpenGame(store, game.key))
  const file = writeGameFile(session.record, () => undefined)
  const [{ fingerprint }, verifyMs] = timed(() => readGameFile(file))
  if (fingerprint !== game.view().fingerprint) throw new Error('The game did not come back whole.')
  const [playMs, megabytes] = [times.reduce((a, b) => a + b), (process.resourceUsage().maxRSS * 1024) / 1e6]
  return { playMs, lastStepsMs: percentile(times.slice(-500), 0.5), viewBytes, openMs, verifyMs, megabytes }
}

console.log(JSON.stringify(costOf(Number(process.argv[2]))))
