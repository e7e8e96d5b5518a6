<script lang="ts">
  import type { Remedy } from '../../../core/ruling'
  import { LONGEST_NOTE } from '../../../protocol/events'
  import { app } from '../../lib/app.svelte'
  import { corrections, type Ruling } from '../../lib/corrections.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Effects from './Effects.svelte'

  const { ruling, winners }: { ruling: Ruling; winners: string[] } = $props()
  const { conflict, query, remedies } = $derived(ruling.preview)
  let note = $state('')
  let declined = $derived((void query, false))

  async function confirm({ changes }: Remedy): Promise<void> {
    const { answers } = ruling
    if (await app.ask((host) => host.amend(changes, { note, answers }))) corrections.ruling = undefined
  }
</script>

<Dialog title="What this ruling changes" onclose={() => (corrections.ruling = undefined)}>
  {#if query && !declined}
    {const { seq, text, choices } = $derived(query)}
    <p>{conflict}</p>
    <h3>{text}</h3>
    <div class="row">
      {#each choices as { label, moves } (label)}
        <button class="large" onclick={() => corrections.addToRuling({ seq, moves })}>{label}</button>
      {/each}
    </div>
    <button onclick={() => (declined = true)}>Nobody knows</button>
  {:else}
    {#if conflict}<p class="bad">Later play no longer fits. {conflict}</p>{/if}
    <label class="stack">Note for the record <input maxlength={LONGEST_NOTE} bind:value={note} /></label>
    {#each remedies as remedy (remedy.label)}
      <section class="panel stack" aria-label={remedy.label}>
        <Effects effects={remedy} {winners} />
        <button class="primary" onclick={() => confirm(remedy)}>{remedy.label}</button>
      </section>
    {/each}
    {#if conflict}<p class="quiet">
        Whatever is struck out stays in the timeline, and Undo takes the ruling back.
      </p>{/if}
  {/if}
</Dialog>
