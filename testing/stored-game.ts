import { readFileSync } from 'node:fs'
import { withPiece } from '../src/games/greed/pieces'
import { OpenGame } from '../src/main/play/open-game'
import { sha256 } from '../src/main/store/chain'
import { newRecord } from '../src/main/store/game-file'
import type { GameStore } from '../src/main/store/games'
import { DEFAULT_SETTINGS } from '../src/protocol/settings'
import { fixture } from './files'
import { typed } from './games'
import { sighting } from './table'

export const STORED_SUMMARY = { scores: { 'Zoë <b>': 800, '=1+1': 0 }, next: '=1+1', over: false }

/** A short game with a house rule, two photos, a ruling, an undo and an open question. */
export function storeGame(store: GameStore) {
  const game = new OpenGame(
    store,
    store.add(newRecord(typed('game greed / players "Zoë <b>", "=1+1" / house each-D 200').setup))
  )
  const { session } = game
  const see = (view: string, name: string) => {
    const jpeg = readFileSync(fixture(`formats/${name}`))
    session.see(sighting(view), DEFAULT_SETTINGS, { hash: sha256(jpeg), jpeg })
  }
  see('$*2,1 $*5,2 $*8,1 G*11,2 R*14,1 R*17,2', 'plain.jpg')
  session.amend([{ seq: 0, moves: withPiece(session.plays[0]!.moves, 3, 'D') }], { note: 'A <i>D</i>,\u2028surely' })
  session.play([{ type: 'stick' }])
  session.undo()
  see('G?*1,5 R*4,6 R*7,5 $*10,6 Eg*13,5 Eb*16,6', 'progressive.jpg')
  return game
}
