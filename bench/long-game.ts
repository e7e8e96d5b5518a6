// Plays and stores a game of the given length as the app does, then reopens, exports and verifies it. It prints the cost.
import { setImmediate } from 'node:timers/promises'
import { OpenGame } from '../src/main/play/open-game'
import { Database } from '../src/main/store/database'
import { newRecord, readGameFile, writeGameFile } from '../src/main/store/game-file'
import { GameStore } from '../src/main/store/games'
import { pack } from '../src/protocol/wire'
import { mean } from '../src/util/lists'
import { scratch } from '../testing/files'
import { typed } from '../testing/games'

/** A bust, a turn that is rolled and banked, typed points and their undoing: so that every list in a game grows. */
const { setup, moves } = typed(
  'game farkle / players Ann, Ben / target 1000000 / house opening 0 / roll 223346 / roll 523346 / keep 5 / roll 12344 / stick / bank 500'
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

/** In the processor's time, which other programs disturb less than the clock's. */
function timed<T>(work: () => T): [result: T, ms: number] {
  const [began, result] = [process.cpuUsage(), work()]
  const { user, system } = process.cpuUsage(began)
  return [result, (user + system) / 1000]
}

async function costOf(length: number): Promise<Cost> {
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
    // As in the app, where the library's results are freed between steps.
    await setImmediate()
    viewBytes = Math.max(viewBytes, bytes)
  }
  const [{ session }, openMs] = timed(() => new OpenGame(store, game.key))
  const file = writeGameFile(session.record, () => undefined)
  const [{ fingerprint }, verifyMs] = timed(() => readGameFile(file))
  if (fingerprint !== game.view().fingerprint) throw new Error('The game did not come back whole.')
  const [playMs, megabytes] = [times.reduce((a, b) => a + b), (process.resourceUsage().maxRSS * 1024) / 1e6]
  return { playMs, lastStepsMs: mean(times.slice(-500)), viewBytes, openMs, verifyMs, megabytes }
}

void costOf(Number(process.argv[2])).then((cost) => console.log(JSON.stringify(cost)))
