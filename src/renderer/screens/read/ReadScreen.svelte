<script lang="ts" module>
  import { ALL_GAMES, type GameName, gameNamed } from '../../../core/game'

  // Kept while the app runs, so that a dropped photo is read as the last one was.
  export const reading = $state<{ game: GameName; ruleSet: string }>({ game: ALL_GAMES[0].name, ruleSet: '' })
</script>

<script lang="ts">
  import { valuesOf } from '../../../core/pieces'
  import { MOST_PHOTO_BYTES, type Reading } from '../../../protocol/reading'
  import type { Mark } from '../../../protocol/view'
  import { messageOf } from '../../../util/refusal'
  import LiveView from '../../camera/LiveView.svelte'
  import Marks from '../../camera/Marks.svelte'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { withFile } from '../../lib/files'
  import { marksOf, pieceName } from '../../lib/marks'
  import { lastSetup } from '../../lib/our-rules'
  import { pictureUrl } from '../../lib/picture.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import FileButton from '../../parts/FileButton.svelte'
  import GameChoice from '../../parts/GameChoice.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'
  import Verdict from './Verdict.svelte'

  const { dropped }: { dropped?: File } = $props()

  let file = $derived(dropped)
  const game = $derived(reading.game)
  let photo = $state.raw<{ reading: Reading; preview: Uint8Array }>()
  let failure = $state<string>()
  let picked = $state.raw<Mark>()
  const picture = pictureUrl(() => photo?.preview)

  $effect(() => {
    const { set } = pieces
    let wanted = true
    photo = failure = undefined
    if (file)
      withFile(file, MOST_PHOTO_BYTES, (bytes) => app.host.readPhoto(bytes, set)).then(
        (result) => wanted && (photo = result),
        (error: unknown) => wanted && (failure = messageOf(error))
      )
    return () => (wanted = false)
  })

  const seen = $derived(file ? photo?.reading : app.view.sighting)
  let fixes = $derived<Record<string, string | null>>((void [photo, game], {}))
  let leftOut = $derived<string[]>((void [photo, game], []))
  const marks = $derived(
    (seen ? marksOf(seen) : []).flatMap((mark) => {
      const fix = fixes[mark.box.join()]
      const idle = leftOut.includes(mark.box.join())
      return fix === null ? [] : [{ ...mark, idle, ...(fix && { value: fix, sure: true }) }]
    })
  )
  const { ruleSets = [], pieces } = $derived(gameNamed(game))
  const setup = $derived(ruleSets.find(({ name }) => name === reading.ruleSet)?.setup ?? lastSetup(game))
  const foreign = $derived(seen?.dice.filter((die) => die.foreign).length ?? 0)
  const otherDice = $derived(foreign > marks.length / 2 ? screensOf(game).otherDice?.(setup) : undefined)
  const onpick = (mark: Mark): void => void (picked = mark)

  function fix(value: string | null): void {
    if (picked) fixes = { ...fixes, [picked.box.join()]: value }
    picked = undefined
  }
</script>

<div class="page stack">
  <div class="row">
    <h1 class="unseen">Read a roll</h1>
    <GameChoice value={game} onchange={(one) => (reading.game = one)} />
    {#if ruleSets.length}
      <select
        aria-label="Rule set"
        bind:value={
          () => (ruleSets.some(({ name }) => name === reading.ruleSet) ? reading.ruleSet : ''),
          (name) => (reading.ruleSet = name)
        }
      >
        <option value="">Your rules</option>
        {#each ruleSets as { name, title } (name)}<option value={name}>{title}</option>{/each}
      </select>
    {/if}
    <div class="grow"></div>
    {#if file || !app.settings.cameraOn}
      <button onclick={() => ((file = undefined), app.change({ cameraOn: true }))}>Use the camera</button>
    {/if}
    <FileButton label="Open a photo" onfile={(chosen) => (file = chosen)} />
    <FileButton label="Open a video" accept="video/*" onfile={(video) => app.go({ name: 'video', video })} />
  </div>
  <div class="beside-picture">
    {#if !file && app.settings.cameraOn}
      <LiveView pieces={pieces.set} {marks} {onpick} />
    {:else if photo && picture.url}
      <div class="photo">
        <img src={picture.url} alt={file?.name} />
        <Marks {marks} size={photo.reading} {onpick} />
      </div>
    {:else}
      <p class={['panel', { bad: failure }]} role={failure ? 'alert' : 'status'}>
        {failure ?? (file ? `Reading ${file.name}…` : 'The camera is off.')}
      </p>
    {/if}
    <div class="stack">
      {#if seen?.mirrored}<p class="panel bad" role="alert">
          The writing in this photo reads backwards. Flip it, and open it again.
        </p>{/if}
      {#if otherDice}
        <p class="panel" role="status">{otherDice}</p>
      {:else if seen}<Verdict
          {marks}
          {setup}
          bind:leftOut
          mayBeMissed={!seen.sure && marksOf(seen).every(({ sure }) => sure)}
          {onpick}
        />{/if}
      <p class="quiet">
        You can also drop or paste a photo or a video anywhere. A photo is not stored. A video is refereed into a game.
      </p>
    </div>
  </div>
</div>

{#if picked && picked.kind !== 'chip'}
  <Dialog title="It was read as {pieceName(picked)}. What is it?" onclose={() => (picked = undefined)}>
    <PieceChoices kind={picked.kind} values={valuesOf(pieces.set, picked.kind)} onpick={fix} />
    <button onclick={() => fix(null)}>It is no piece of this game</button>
  </Dialog>
{/if}

<style>
  .photo {
    position: relative;
    justify-self: center;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: calc(100vh - 9.5rem);
    border-radius: 1rem;
  }
</style>
