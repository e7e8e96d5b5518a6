<script lang="ts">
  import { titleOf } from '../../../core/game'
  import { HISTORY_PAGE, type HostApi } from '../../../protocol/api'
  import type { Remote } from '../../../protocol/rpc'
  import type { History } from '../../../protocol/view'
  import { counted, points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import { openGame } from '../../lib/opening'
  import Confirm from '../../parts/Confirm.svelte'
  import FileButton from '../../parts/FileButton.svelte'
  import { importFiles } from '../safety/importing'
  import PastEvents from '../tournament/PastEvents.svelte'
  import Records from './Records.svelte'

  let history = $state.raw<History>()
  let page = $state(0)
  let imports = $state(0)

  async function refresh(): Promise<void> {
    history = await app.host.history(page)
    if (!history.games.length && page) page--
  }
  const refreshAfter = (change: (host: Remote<HostApi>) => Promise<unknown>): Promise<boolean> =>
    app.ask((host) => change(host).then(refresh))
  $effect(() => {
    void imports
    app.load(refresh)
  })
</script>

<div class="page stack">
  <div class="row">
    <h1 class="grow">History</h1>
    {#if history}<p class="quiet">{counted(history.total, 'game')}, using {(history.bytes / 1e6).toFixed(1)} MB</p>{/if}
    <FileButton label="Import a game" onfile={(file) => importFiles([file]).then(() => imports++)} />
  </div>
  {#key imports}<PastEvents />{/key}
  {#if history?.total}
    <div class="beside-picture">
      <div class="stack">
        {#each history.games as { key, game, started, over, players } (key)}
          <article class="panel row" aria-label="{titleOf(game)}, {when(started)}">
            <div class="summary">
              <h2>{titleOf(game)} <small class="quiet">{when(started)}{over ? '' : ' · not finished'}</small></h2>
              <p>{players.map(({ name, score, won }) => `${won ? '★ ' : ''}${name}: ${points(score)}`).join(' · ')}</p>
            </div>
            {#if !over}<button class="primary" onclick={() => openGame(key, 'game')}>Resume</button>{/if}
            <button onclick={() => openGame(key, 'timeline')}>Open</button>
            <Confirm
              label="Delete photos"
              warning="The scores and readings stay. The photos and footage of this game cannot be brought back."
              onconfirm={() => refreshAfter((host) => host.deletePhotos(key))}
            />
            <Confirm
              label="Delete"
              warning="This game and its photos cannot be brought back."
              onconfirm={() => refreshAfter((host) => host.deleteGame(key))}
            />
          </article>
        {/each}
        {#if history.total > HISTORY_PAGE}
          <div class="row">
            <button disabled={!page} onclick={() => page--}>Newer</button>
            <button disabled={(page + 1) * HISTORY_PAGE >= history.total} onclick={() => page++}>Older</button>
          </div>
        {/if}
      </div>
      <Records {history} />
    </div>
  {:else if history}
    <p class="panel quiet">Games are kept here as you play them.</p>
  {/if}
</div>

<style>
  .summary {
    flex: 1 1 100%;
  }
  small {
    font:
      0.9rem system-ui,
      sans-serif;
  }
  article {
    padding: 0.7rem 1rem;
  }
  article > :global(button) {
    padding-block: 0.2rem;
  }
</style>
