<script lang="ts">
  import { app } from '../lib/app.svelte'
  import Message from '../parts/Message.svelte'
  import TapShield from '../parts/TapShield.svelte'
  import Corrections from '../screens/game/Corrections.svelte'
  import { joinAsRemote } from './remote.svelte'
  import RemoteGame from './RemoteGame.svelte'
  import Revoked from './Revoked.svelte'
  import WholePageNotice from './WholePageNotice.svelte'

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
  {:else if app.latestView}
    <WholePageNotice heading="Waiting for a game" hint="Start one at the computer, and it will appear here." />
  {:else}
    <WholePageNotice heading="Connecting" />
  {/if}
{/if}
<Message />
<TapShield />

<style>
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
