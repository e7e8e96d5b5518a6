import { untrack } from 'svelte'
import { winnersInWords } from '../../../core/describe'
import type { GameView } from '../../../protocol/view'
import { screensOf } from '../../games'
import { app } from '../../lib/app.svelte'
import { playTune, say, type Tune } from '../../lib/caller'

function announcement(game: GameView): [Tune, string] {
  const { state, news, questions, notice, recent } = game
  if (notice && notice.kind !== 'aside') return ['question', notice.text]
  const asked = questions.find(({ seq }) => seq === recent.at(-1)?.seq)
  if (asked) return ['question', asked.text]
  if (state.phase === 'over') return ['win', `${news.text}. ${winnersInWords(state.winners)}`]
  return screensOf(state.game).announcement?.(game, state) ?? ['step', news.text]
}

/** Calls each step aloud, for as long as the calling component lives. */
export function announce(game: () => GameView): void {
  const spoken = (): string | undefined => (game().notice?.kind === 'aside' ? undefined : game().notice?.text)
  const moment = $derived(`${game().news.count} ${spoken() ?? ''}`)
  let heard = untrack(() => game().news.count)
  $effect(() => {
    void moment
    untrack(() => {
      if (game().news.count === heard && !spoken()) return
      heard = game().news.count
      const [tune, text] = announcement(game())
      if (app.settings.sounds) playTune(tune)
      if (app.settings.caller) say(text)
    })
  })
}

/** People who play with the screen turned away must hear that the camera has stopped. */
export function warn(warning: string | undefined): void {
  untrack(() => {
    if (warning && app.settings.sounds) playTune('question')
    if (warning && app.settings.caller) say(warning)
  })
}
