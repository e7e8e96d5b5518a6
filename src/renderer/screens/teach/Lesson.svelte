<script lang="ts">
  import { FAMILY_DETAILS } from '../../../core/pieces'
  import { type Example, MOST_PHOTO_BYTES } from '../../../protocol/reading'
  import LiveView from '../../camera/LiveView.svelte'
  import { app } from '../../lib/app.svelte'
  import { withFile } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'
  import Piece from '../../parts/Piece.svelte'
  import { stepsFor } from './lessons'

  const { set, family, ondone }: { set: number; family: Example['family']; ondone: () => void } = $props()

  const steps = $derived(stepsFor(family))
  let at = $state(0)
  let busy = $state(false)
  let live: LiveView
  const step = $derived(steps[at])

  async function learn(file?: File): Promise<void> {
    if (!step) return
    const { labels } = step
    busy = true
    const teach = (photo: Uint8Array): Promise<number> => app.host.teach(set, family, labels, photo)
    if (await app.ask(async () => (file ? withFile(file, MOST_PHOTO_BYTES, teach) : teach(await live.snapshot())))) at++
    busy = false
  }
</script>

<div class="beside-picture">
  <LiveView bind:this={live} pieces={FAMILY_DETAILS[family].set} marks={step ? [] : undefined} />
  <section class="panel stack">
    {#if step}
      <p class="quiet">Step {at + 1} of {steps.length}</p>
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
      <p class="quiet">Take every other piece, and your hand, out of the picture.</p>
      <button class="primary large" aria-keyshortcuts="Space" disabled={busy} onclick={() => learn()}>
        Learn this <kbd aria-hidden="true">Space</kbd>
      </button>
      <div class="row">
        <FileButton label="Use a photo" onfile={learn} />
        <button onclick={ondone}>Stop</button>
      </div>
    {:else}
      <h2>Learnt</h2>
      <p>Try a few pieces now, and check the labels on the picture. Any that you correct in play are learnt too.</p>
      <button class="primary large" onclick={ondone}>Done</button>
    {/if}
  </section>
</div>
