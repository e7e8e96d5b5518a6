import { seatingOf } from '../../protocol/settings'
import { gameOf } from '../../core/game'
import { previewRuling } from '../../core/ruling'
import type { HostApi } from '../../protocol/api'
import type { PHONE_CALLS } from '../../protocol/phones'
import type { SAFETY_CALLS } from '../../protocol/safety'
import type { TOURNAMENT_CALLS } from '../../protocol/tournament-calls'
import { messageOf, refuse } from '../../util/refusal'
import { exportGame } from '../export/exports'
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
  const { games, library, role, settings } = workspace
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
    openGame: (key) => workspace.open(library.game(key)),
    closeGame: () => workspace.open(undefined),
    play: (moves) => workspace.playing((game) => game.play(moves)),
    preview: (changes) => previewRuling(session().plays, changes),
    amend(changes, options) {
      const game = workspace.openGame
      if (workspace.seat?.remote) return role.rule(game, changes, options.note)
      const [change] = changes
      const { shownIn } = gameOf(game.session.state).pieces
      const before = shownIn(game.session.plays.find(({ seq }) => seq === change?.seq)?.moves ?? [])
      const asked = game.session.questions.find(({ id }) => id === options.answers)?.piece
      workspace.playing((open) => open.amend(changes, options))
      if (!change) return
      const named = asked ?? shownIn(change.moves).findIndex((value, index) => value !== before[index])
      // A ruling with a note is about what happened at the table, not about how a piece looks.
      if (named < 0 || options.note) return
      workspace.teacher
        .learnFrom(game, change, named)
        .then(workspace.changed, (error: unknown) => console.error(`A correction was not learnt: ${messageOf(error)}`))
    },
    giveToNextPlayer: () => workspace.playing((game) => game.giveToNextPlayer()),
    dismissNotice: () => session().dismissNotice(),
    undo: () => workspace.playing((game) => game.undo()),
    redo: () => workspace.playing((game) => game.redo()),
    timeline: () => session().timeline(),
    photo: (hash) => workspace.openGame.photo(hash) ?? null,
    footage: (seq) => workspace.openGame.store.footage(workspace.openGame.key, seq),
    exportGame: (kind, seq) => exportGame(session(), kind, workspace.openGame.photo, seq),
    importGame(file) {
      const { record, photos } = readAnyGame(file)
      return games.add(record, photos)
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
