<script lang="ts">
  import { winnersInWords } from '../../../core/describe'
  import type { Preview, Remedy } from '../../../core/ruling'
  import { LONGEST_NOTE } from '../../../protocol/events'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import Dialog from '../../parts/Dialog.svelte'

  const { preview, answers, winners }: { preview: Preview; answers?: string; winners: string[] } = $props()
  let note = $state('')

  async function confirm({ changes }: Remedy): Promise<void> {
    if (await app.ask((host) => host.amend(changes, { note, answers }))) corrections.ruling = undefined
  }
</script>

<Dialog title="What this ruling changes" onclose={() => (corrections.ruling = undefined)}>
  {#if preview.conflict}<p class="bad">Later play no longer fits. {preview.conflict}</p>{/if}
  <label class="stack">Note for the record <input maxlength={LONGEST_NOTE} bind:value={note} /></label>
  {#each preview.remedies as remedy (remedy.label)}
    <section class="panel stack" aria-label={remedy.label}>
      <ul>
        {#each remedy.scores.filter(([, before, after]) => before !== after) as [name, before, after] (name)}
          <li><b>{name}: {points(before)} becomes {points(after)}</b></li>
        {:else}
          <li>No recorded score changes.</li>
        {/each}
        {#if remedy.winners.join() !== winners.join()}
          <li><b>{remedy.winners.length ? winnersInWords(remedy.winners) : 'The game is no longer over'}</b></li>
        {/if}
        {#each remedy.consequences as consequence, index (index)}<li>{consequence}</li>{/each}
      </ul>
      <button class="primary" onclick={() => confirm(remedy)}>{remedy.label}</button>
    </section>
  {/each}
  {#if preview.conflict}<p class="quiet">
      Whatever is struck out stays in the timeline, and Undo takes the ruling back.
    </p>{/if}
</Dialog>
