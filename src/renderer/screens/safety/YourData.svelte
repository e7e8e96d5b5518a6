<script lang="ts">
  import type { YourData } from '../../../protocol/safety'
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'
  import About from './About.svelte'
  import { exportEverything } from './exporting'
  import { importFiles } from './importing'
  import ProblemReport from './ProblemReport.svelte'
  import { restore } from './restoring'
  import { transfer } from './transfer.svelte'

  let data = $state.raw<YourData>()
  let dialog = $state<'report' | 'about'>()
  const busy = $derived(Boolean(transfer.progress))

  $effect(() => {
    void transfer.ended
    if (app.link)
      app.host.yourData().then(
        (latest) => (data = latest),
        () => (data = undefined)
      )
  })

  const megabytes = (bytes: number): string => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`
  const backUp = (): Promise<boolean> => app.ask((host) => transfer.run('Backing up…', () => host.backUp()))
</script>

<section class="panel stack">
  <h2>Your data</h2>
  {#if data}<p class="quiet folder">{megabytes(data.bytes)} in {data.folder}</p>{/if}
  <p>To move to another computer, export here and import there.</p>
  <div class="row">
    <button disabled={busy} onclick={exportEverything}>Export everything</button>
    <FileButton label="Import" onfile={(file) => importFiles([file])} />
  </div>
  <h3>Backups</h3>
  <p class="quiet">
    One is made after a game and on closing. Restoring adds whatever is missing, and keeps everything newer.
  </p>
  {#each data?.backups ?? [] as backup (backup.name)}
    <div class="row">
      <span class="grow">
        {when(backup.time)}
        <small class="quiet">{megabytes(backup.bytes)}{backup.beforeUpdate ? ', before an update' : ''}</small>
      </span>
      <button disabled={busy} aria-label="Restore {when(backup.time)}" onclick={() => restore(backup)}>Restore</button>
    </div>
  {/each}
  <div class="row"><button disabled={busy} onclick={backUp}>Back up now</button></div>
</section>

<section class="panel row help">
  <h2>Help</h2>
  <p class="grow">Did it misread the table? A report lets whoever helps you replay the last moments.</p>
  <div class="row">
    <button onclick={() => (dialog = 'report')}>Save a problem report</button>
    <button onclick={() => (dialog = 'about')}>About Croupier</button>
  </div>
</section>

{#if dialog === 'report'}
  <ProblemReport onclose={() => (dialog = undefined)} />
{:else if dialog === 'about'}
  <About version={data?.version ?? ''} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .help {
    grid-column: 1 / -1;
    gap: 1rem;
  }
  .folder {
    overflow-wrap: anywhere;
  }
</style>
