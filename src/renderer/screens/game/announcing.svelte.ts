import { untrack } from 'svelte'
import type { GameView } from '../../../protocol/view'
import { winnersInWords } from '../../../core/describe'
import { app } from '../../lib/app.svelte'
import { playTune, say, type Tune } from '../../lib/caller'

function announcement({ state, news, questions, notice, recent }: GameView): [Tune, string] {
  if (notice) return ['question', notice.text]
  const asked = questions.find(({ seq }) => seq === recent.at(-1)?.seq)
  if (asked) return ['question', asked.text]
  if (state.phase === 'over') return ['win', `${news.text}. ${winnersInWords(state.winners)}`]
  if (state.game === 'diddly-squat' || state.phase === 'choose' || state.accrued) return ['step', news.text]
  const bust = state.turns.at(-1)?.outcome === 'bust' && recent.at(-1)?.moves.at(-1)?.type === 'roll'
  return [bust ? 'bust' : 'step', `${news.text}. ${state.next} to throw`]
}

/** Calls each step aloud, for as long as the calling component lives. */
export function announce(game: () => GameView): void {
  const moment = $derived(`${game().news.count} ${game().notice?.text ?? ''}`)
  let heard = untrack(() => game().news.count)
  $effect(() => {
    void moment
    untrack(() => {
      if (game().news.count === heard && !game().notice) return
      heard = game().news.count
      const [tune, text] = announcement(game())
      if (app.settings.sounds) playTune(tune)
      if (app.settings.caller) say(text)
    })
  })
}
