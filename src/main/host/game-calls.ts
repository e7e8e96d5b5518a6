import { seatingOf } from '../../protocol/settings'
import { previewRuling } from '../../core/ruling'
import { recordsOf } from '../../core/statistics'
import type { HostApi } from '../../protocol/api'
import type { PHONE_CALLS } from '../../protocol/phones'
import type { SAFETY_CALLS } from '../../protocol/safety'
import type { TOURNAMENT_CALLS } from '../../protocol/tournament-calls'
import { messageOf, refuse } from '../../util/refusal'
import { exportGame } from '../export/exports'
import { findFingerprint, tidyFingerprint } from '../play/fingerprints'
import { lookBack, otherChoices, previewUndo } from '../play/hindsight'
import { pieceNamed } from '../play/naming'
import { OpenGame } from '../play/open-game'
import { newRecord, readAnyGame } from '../store/game-file'
import type { cameraCalls } from './camera-calls'
import type { Workspace } from './workspace'

type Calls = Omit<
  HostApi,
  | 'fillScreen'
  | keyof ReturnType<typeof cameraCalls>
  | keyof typeof TOURNAMENT_CALLS
  | keyof typeof PHONE_CALLS
  | keyof typeof SAFETY_CALLS
>

export function gameCalls(workspace: Workspace): Calls {
  const { games, library, role, settings, teacher } = workspace
  const learning = (lesson: Promise<void>): void =>
    void lesson.then(workspace.changed, (error: unknown) =>
      console.error(`What was learnt could not be changed: ${messageOf(error)}`)
    )
  const session = (): OpenGame['session'] => workspace.openGame.session
  return {
    async changeSettings(changes) {
      settings.change(changes)
      if ('taughtSet' in changes) await workspace.vision.relearn()
    },
    newGame(setup, { demo }) {
      const store = demo ? workspace.scratchGames : games
      const key = store.add(newRecord(setup))
      workspace.open(demo ? new OpenGame(store, key, true) : library.game(key))
      if (!demo) settings.change({ players: setup.players, seating: seatingOf(settings.current, setup.players) })
    },
    openGame: (key) => workspace.open(library.game(key).reopen()),
    closeGame: () => workspace.open(undefined),
    play: (moves) => workspace.playing((game) => game.play(moves)),
    preview: (changes) => previewRuling(session().plays, changes),
    amend(changes, options) {
      const game = workspace.openGame
      if (workspace.seat?.remote) return role.rule(game, changes, options.note)
      const [change] = changes
      const named = change && pieceNamed(game.session, change, options)
      workspace.playing((open) => open.amend(changes, options))
      if (!change || named === undefined) return
      const events = game.session.record.events.length
      learning(teacher.learnFrom(game, change, named).then((text) => void (game.learnt = { events, text })))
    },
    giveToNextPlayer: () => workspace.playing((game) => game.giveToNextPlayer()),
    dismissNotice: () => session().dismissNotice(),
    previewUndo: () => previewUndo(session()),
    undo() {
      workspace.playing((game) => game.undo())
      learning(teacher.follow(workspace.openGame))
    },
    redo() {
      workspace.playing((game) => game.redo())
      learning(teacher.follow(workspace.openGame))
    },
    timeline: () => session().timeline(),
    otherChoices: (seq) => otherChoices(session(), seq),
    lookBack: () => lookBack(session()),
    checkFingerprint(typed) {
      const isCurrent = tidyFingerprint(typed) === workspace.openGame.view().fingerprint
      return isCurrent ? 'current' : (findFingerprint(session().record, typed) ?? null)
    },
    unfinishedGames: () => games.allUnfinished().filter(({ key }) => !role.holds(key)),
    playerRecords: (name) => recordsOf(name, games.listings()),
    photo: (hash) => workspace.openGame.photo(hash) ?? null,
    footage: (seq) => workspace.openGame.store.footage(workspace.openGame.key, seq),
    exportGame: (kind, seq) => exportGame(session(), kind, workspace.openGame.photo, seq),
    importGame(file) {
      const { record, photos } = readAnyGame(file)
      const stored = games.keyOf(record.id)
      if (stored !== undefined && role.holds(stored))
        refuse('in-event', 'This game is part of an event that is still open. End or leave the event first.')
      const key = games.add(record, photos)
      library.forget(key)
      if (workspace.game?.key === key && !workspace.game.demo) workspace.open(library.game(key))
      return key
    },
    history: (page) => games.history(page),
    deleteGame(key) {
      if (role.holds(key))
        refuse('in-event', 'This game is part of an event that is still open. End or leave the event first.')
      library.delete(key)
      if (workspace.game?.key === key && !workspace.game.demo) workspace.open(undefined)
    },
    deletePhotos: (key) => games.deletePhotos(key)
  }
}
