// Fills the small disk that it is given, uses the app on it, and prints what happened.
import { randomBytes } from 'node:crypto'
import { readFileSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { photoOf } from '../src/main/store/chain'
import { photosNamedIn } from '../src/main/store/game-file'
import { attempt } from '../src/util/refusal'
import { fixture } from './files'
import { folderWith, startApp } from './household'
import { storeGame } from './stored-game'

const disk = process.argv[2]!
const freeBytes = () => statfsSync(disk).bavail * statfsSync(disk).bsize
const fill = (name: string) => writeFileSync(join(disk, name), Buffer.alloc(freeBytes()))
const readable = ({ games }: ReturnType<typeof startApp>) => ({
  games: games.history(0).total,
  photo: Boolean(games.photo(1, photosNamedIn(games.load(1))[0]!))
})

const olderFolder = folderWith(readFileSync(fixture('stores/version-1.db')), join(disk, 'older'))
const first = startApp(join(disk, 'current'))
const { key } = storeGame(first.games)
for (let count = 0; count < 100; count++) {
  const { hash, jpeg } = photoOf(randomBytes(200_000))
  first.games.addPhoto(key, hash, jpeg)
}
fill('filler')
first.close()

const olderApp = startApp(olderFolder)
const older = { ...readable(olderApp), problem: olderApp.storageProblem }
olderApp.close()

const app = startApp(join(disk, 'current'))
const { session } = app.library.game(key)
const [before, refusal] = [readable(app), attempt(() => session.undo())?.message]
app.games.deletePhotos(key)
const [freedBytes, playsAfter] = [freeBytes(), attempt(() => session.undo()) === undefined]
app.close()
console.log(JSON.stringify({ current: { ...before, refusal, playsAfter }, freedBytes, older }))
