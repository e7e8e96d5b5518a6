<script lang="ts">
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import { restore } from './restoring'
  import { transfer } from './transfer.svelte'

  const notes = $derived(app.view.damage?.notes)
  const backup = $derived(app.view.damage?.backup)
</script>

{#if notes}
  <div class="row damage" role="alert">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="grow" tabindex="0" aria-label="What is damaged">
      {#each notes as note (note)}<li>{note}</li>{/each}
    </ul>
    {#if backup}
      <button class="primary" disabled={Boolean(transfer.progress)} onclick={() => restore(backup)}>
        Restore from {when(backup.time)}
      </button>
    {/if}
    <button onclick={() => app.ask((host) => host.dismissDamage())}>Dismiss</button>
  </div>
{/if}
{#if transfer.progress}<p class="progress" role="status">{transfer.progress}</p>{/if}

<style>
  .damage {
    flex: none;
    padding: 0.6rem 1.2rem;
    background: var(--panel);
    border-left: 0.5rem solid var(--bust);
    border-bottom: 1px solid var(--line);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    flex-basis: 22rem;
    max-height: 20vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  li:first-child {
    font-weight: 600;
  }
  .progress {
    position: fixed;
    z-index: 5;
    inset: auto auto 1rem 1rem;
    padding: 0.5rem 1rem;
    border-radius: 0.6rem;
    background: var(--raised);
    border: 1px solid var(--line);
  }
</style>
