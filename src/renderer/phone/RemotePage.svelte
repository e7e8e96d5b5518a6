<script lang="ts">
  import { app } from '../lib/app.svelte'
  import Message from '../parts/Message.svelte'
  import TapShield from '../parts/TapShield.svelte'
  import Corrections from '../screens/game/Corrections.svelte'
  import { joinAsRemote } from './remote.svelte'
  import RemoteGame from './RemoteGame.svelte'
  import Revoked from './Revoked.svelte'

  const remote = joinAsRemote()
  const game = $derived(app.latestView?.game)
</script>

{#if remote.link === 'revoked'}
  <Revoked />
{:else}
  {#if remote.link === 'down'}
    <p class="lost" role="alert">Out of touch with the computer. Check the Wi-Fi, and this page will carry on.</p>
  {/if}
  {#if game}
    {#key game.key}<RemoteGame {game} stale={remote.link !== 'up'} />{/key}
    <Corrections {game} />
  {:else}
    <main class="page stack">
      <img src="/icon.svg" alt="" />
      <h1>{app.latestView ? 'Waiting for a game' : 'Connecting'}</h1>
      {#if app.latestView}<p class="quiet">Start one at the computer, and it will appear here.</p>{/if}
    </main>
  {/if}
{/if}
<Message />
<TapShield />

<style>
  main {
    flex: 1;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  img {
    width: 5rem;
  }
  .lost {
    position: sticky;
    z-index: 5;
    top: 0;
    padding: 0.6rem 1rem;
    font-weight: 600;
    color: #fff;
    background: var(--bust);
  }
</style>
