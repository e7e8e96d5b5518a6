<script lang="ts">
  import { type EventListing, type EventView, MOST_EVENT_FILE_BYTES } from '../../../protocol/tournament'
  import { counted, listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { when, withFile } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'
  import PastEvent from './PastEvent.svelte'

  const FIRST_SHOWN = 4

  let events = $state.raw<EventListing[]>([])
  let open = $state.raw<EventView>()
  let all = $state(false)

  const list = async (): Promise<void> => void (events = await app.host.pastEvents())
  const show = (id: string): Promise<boolean> => app.ask(async (host) => (open = await host.pastEvent(id)))
  $effect(() => {
    if (!open) app.load(list)
  })

  const importEvent = (file: File): Promise<boolean> =>
    app.ask(async (host) => {
      open = await host.pastEvent(await withFile(file, MOST_EVENT_FILE_BYTES, (bytes) => host.importEvent(bytes)))
    })
</script>

<section class="row" aria-label="Events">
  {#each all ? events : events.slice(0, FIRST_SHOWN) as { id, name, started, players, ended, champions } (id)}
    <button class="event" onclick={() => show(id)}>
      <b class="display">{name}</b>
      <span class="quiet">{started ? `${when(started)}, ` : ''}{counted(players, 'player')}</span>
      <span class={{ won: champions.length }}>
        {champions.length
          ? `Won by ${listed(champions.slice(0, 3))}${champions.length > 3 ? ', and others' : ''}`
          : ended
            ? 'No champion'
            : 'Not finished'}
      </span>
    </button>
  {/each}
  {#if !all && events.length > FIRST_SHOWN}<button onclick={() => (all = true)}>All {events.length} events</button>{/if}
  <FileButton label="Import an event" onfile={importEvent} />
</section>
{#if open}<PastEvent event={open} onclose={() => (open = undefined)} />{/if}

<style>
  .event {
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    max-width: 20rem;
    font-weight: 400;
    text-align: left;
    background: var(--panel);
  }
  .display {
    font-size: 1.2rem;
  }
  .won {
    color: var(--accent);
  }
</style>
