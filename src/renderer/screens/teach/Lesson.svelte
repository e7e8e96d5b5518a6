<script lang="ts">
  import { FAMILY_DETAILS, faceName } from '../../../core/pieces'
  import { type Example, MOST_PHOTO_BYTES } from '../../../protocol/reading'
  import type { Lesson } from '../../../protocol/view'
  import LiveView from '../../camera/LiveView.svelte'
  import { app } from '../../lib/app.svelte'
  import { withFile } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'
  import Piece from '../../parts/Piece.svelte'
  import { stepsFor } from './lessons'
  import Patch from './Patch.svelte'

  const { name, family, ondone }: { name: string; family: Example['family']; ondone: () => void } = $props()

  const steps = $derived(stepsFor(family))
  let learnt = $state.raw<Lesson[]>([])
  let queried = $state.raw<Lesson & { photo: Uint8Array }>()
  let waiting = $state(0)
  let queue: Promise<unknown> = Promise.resolve()
  let live: LiveView
  const step = $derived(steps[learnt.length])

  /** Photos are taken in turn, and each teaches the step that is shown when its turn comes. */
  function inTurn(work: () => Promise<unknown>): void {
    waiting++
    queue = queue.then(() => app.ask(work)).finally(() => waiting--)
  }

  async function teach(photo: Uint8Array, insist = false): Promise<void> {
    if (!step) return
    const lesson = await app.host.teachStep(name, family, step.labels, photo, insist)
    queried = lesson.step ? undefined : { ...lesson, photo }
    if (lesson.step) learnt = [...learnt, lesson]
  }

  const usePhoto = (file: File): void => inTurn(() => withFile(file, MOST_PHOTO_BYTES, teach))

  async function back(): Promise<void> {
    const last = learnt.at(-1)?.step
    if (last) await app.host.unteach(last)
    ;[learnt, queried] = [learnt.slice(0, -1), undefined]
  }

  $effect(() => {
    app.takePhoto = usePhoto
    return () => (app.takePhoto = undefined)
  })
</script>

{#snippet pictures(pieces: Lesson['pieces'])}
  {#each pieces as { patch, label }, index (index)}
    <figure>
      <Patch {patch} />
      <figcaption>{faceName(label)}</figcaption>
    </figure>
  {/each}
{/snippet}

<div class="beside-picture">
  <div class="stack">
    <LiveView bind:this={live} pieces={FAMILY_DETAILS[family].set} marks={step ? [] : undefined} />
    {#if learnt.length}
      <section class="row" aria-label="Learnt so far">
        {@render pictures(learnt.flatMap(({ pieces }) => pieces))}
      </section>
    {/if}
  </div>
  <section class="panel stack">
    {#if step}
      <p class="quiet">Step {learnt.length + 1} of {steps.length}</p>
      <h2>
        {family === 'cards' ? 'Lay these in a row, from left to right' : 'Leave one die in view, with this face up'}
      </h2>
      <div class="row">
        {#each step.values as value (value)}<Piece
            kind={step.kind}
            {value}
            size={family === 'cards' ? 3.4 : 7}
          />{/each}
      </div>
      {#if queried}
        {const { photo, pieces } = $derived(queried)}
        <div class="panel stack" role="alert">
          {#each pieces as { patch, label, looksLike }, index (index)}
            {#if looksLike}
              <div class="row">
                <Patch {patch} />
                <p class="grow">
                  This step is for <b>{faceName(label)}</b>, and that looks like <b>{faceName(looksLike)}</b>.
                </p>
              </div>
            {/if}
          {/each}
          <div class="row">
            <button class="primary" onclick={() => (queried = undefined)}>Show it again</button>
            <button disabled={waiting > 0} onclick={() => inTurn(() => teach(photo, true))}>
              It is right: learn it
            </button>
          </div>
        </div>
      {:else}
        <p class="quiet">Take every other piece, and your hand, out of the picture.</p>
        <button
          class="primary large"
          aria-keyshortcuts="Space"
          disabled={waiting > 0}
          onclick={() => inTurn(async () => teach(await live.snapshot()))}
        >
          Learn this <kbd aria-hidden="true">Space</kbd>
        </button>
      {/if}
    {:else}
      <h2>Learnt</h2>
      <p>Try a few pieces now, and check the labels on the picture. Any that you correct in play are learnt too.</p>
      <button class="primary large" onclick={ondone}>Done</button>
    {/if}
    <div class="row">
      <button disabled={!learnt.length || waiting > 0} onclick={() => inTurn(back)}>Back</button>
      {#if step}
        <FileButton label="Use a photo" onfile={usePhoto} />
        <button onclick={ondone}>Stop</button>
      {/if}
    </div>
  </section>
</div>

<style>
  figure {
    text-align: center;
    font-size: 0.85rem;
  }
</style>
