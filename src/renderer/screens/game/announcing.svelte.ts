import { untrack } from 'svelte'
import { brief, type Line } from '../../../core/calling'
import type { GameView } from '../../../protocol/view'
import { app } from '../../lib/app.svelte'
import { playTune, say, type Tune } from '../../lib/caller'

function announceNow(lines: Line[], tune: Tune | undefined): void {
  const { sounds, caller, callerDetail } = app.settings
  const said = lines.filter(({ weight }) => weight !== 'full' || callerDetail === 'full')
  if (sounds && tune) playTune(tune)
  if (caller && said.length) say(said)
}

/** Calls each step aloud, for as long as the calling component lives. `tip` is said the first time that it comes up. */
export function announce(game: () => GameView, tip: () => string | undefined): void {
  let heard = untrack(() => game().news.count)
  let lastNotice: string | undefined
  const [asked, taught] = [[] as string[], [] as string[]]
  $effect(() => {
    const [{ calls, news, notice, questions }, advice] = [game(), tip()]
    const unheard = calls.filter(({ count }) => count > heard)
    const noticed = notice?.kind === 'aside' ? undefined : notice?.text
    const question = questions.at(-1)
    const urgent = [
      ...(noticed && (noticed !== lastNotice || unheard.length) ? [noticed] : []),
      ...(question && !asked.includes(question.id) ? [question.spoken] : [])
    ]
    const lesson = advice && !urgent.length && !taught.includes(advice) ? [advice] : []
    ;[heard, lastNotice] = [news.count, noticed]
    if (question && !asked.includes(question.id)) asked.push(question.id)
    taught.push(...lesson)
    // Of steps that are already past, only what changed a score is worth saying.
    const lines = unheard.flatMap((call) =>
      call.lines.filter(({ weight }) => call === unheard.at(-1) || weight === 'vital')
    )
    const tune = urgent.length ? 'question' : (lines.filter((line) => line.tune).at(-1)?.tune ?? (lines[0] && 'step'))
    untrack(() => announceNow([...lines, ...[...urgent, ...lesson].map((text) => brief(text))], tune))
  })
}

/** People who play with the screen turned away must hear that the camera has stopped. */
export function warn(warning: string | undefined): void {
  if (warning) untrack(() => announceNow([brief(warning)], 'question'))
}
