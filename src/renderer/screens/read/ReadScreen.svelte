<script lang="ts" module>
  import { ALL_GAMES, type GameName, gameNamed } from '../../../core/game'

  // Kept while the app runs, so that a dropped photo is read as the last one was.
  let game = $state<GameName>(ALL_GAMES[0].name)
  let chosenRuleSet = $state<string>()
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
  import { pictureUrl } from '../../lib/picture.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import FileButton from '../../parts/FileButton.svelte'
  import GameChoice from '../../parts/GameChoice.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'
  import Verdict from './Verdict.svelte'

  const { dropped }: { dropped?: File } = $props()

  let file = $derived(dropped)
  const isVideo = $derived(Boolean(file?.type.startsWith('video/')))
  let recording = $state<string>()
  let photo = $state.raw<{ reading: Reading; preview: Uint8Array }>()
  let failure = $state<string>()
  let picked = $state.raw<Mark>()
  const picture = pictureUrl(() => photo?.preview)

  $effect(() => {
    const url = (recording = file && isVideo ? URL.createObjectURL(file) : undefined)
    return () => url && URL.revokeObjectURL(url)
  })

  $effect(() => {
    const { set } = pieces
    let wanted = true
    photo = failure = undefined
    if (file && !isVideo)
      withFile(file, MOST_PHOTO_BYTES, (bytes) => app.host.readPhoto(bytes, set)).then(
        (result) => wanted && (photo = result),
        (error: unknown) => wanted && (failure = messageOf(error))
      )
    return () => (wanted = false)
  })

  const reading = $derived(file && !isVideo ? photo?.reading : app.view.sighting)
  let fixes = $derived<Record<string, string | null>>((void [photo, game], {}))
  const marks = $derived(
    (reading ? marksOf(reading) : []).flatMap((mark) => {
      const fix = fixes[mark.box.join()]
      return fix === null ? [] : fix ? [{ ...mark, value: fix, sure: true }] : [mark]
    })
  )
  const { ruleSets = [], blankSetup, pieces } = $derived(gameNamed(game))
  const ruleSet = $derived(ruleSets.find(({ name }) => name === chosenRuleSet) ?? ruleSets[0])
  const foreign = $derived(reading?.dice.filter((die) => die.foreign).length ?? 0)
  const otherDice = $derived(foreign > marks.length / 2 ? screensOf(game).otherDice?.(blankSetup) : undefined)
  const onpick = (mark: Mark): void => void (picked = mark)

  function fix(value: string | null): void {
    if (picked) fixes = { ...fixes, [picked.box.join()]: value }
    picked = undefined
  }
</script>

<div class="page stack">
  <div class="row">
    <h1 class="unseen">Read a roll</h1>
    <GameChoice value={game} onchange={(one) => (game = one)} />
    {#if ruleSets.length > 1}
      <select aria-label="Rule set" bind:value={() => ruleSet?.name, (name) => (chosenRuleSet = name)}>
        {#each ruleSets as { name, title } (name)}<option value={name}>{title}</option>{/each}
      </select>
    {/if}
    <div class="grow"></div>
    {#if file || !app.settings.cameraOn}
      <button onclick={() => ((file = undefined), app.change({ cameraOn: true }))}>Use the camera</button>
    {/if}
    <FileButton label="Open a photo" onfile={(chosen) => (file = chosen)} />
    <FileButton label="Open a video" accept="video/*" onfile={(chosen) => (file = chosen)} />
  </div>
  <div class="beside-picture">
    {#if recording || (!file && app.settings.cameraOn)}
      {#key recording}<LiveView pieces={pieces.set} {recording} {marks} {onpick} />{/key}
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
      {#if otherDice}
        <p class="panel" role="status">{otherDice}</p>
      {:else if reading}<Verdict
          {marks}
          setup={ruleSet?.setup ?? blankSetup}
          mayBeMissed={!reading.sure && marksOf(reading).every(({ sure }) => sure)}
          {onpick}
        />{/if}
      <p class="quiet">
        You can also drop or paste a photo anywhere: JPEG, PNG, WebP or HEIC. Nothing read here is stored.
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
