<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { titleOf } from '../core/game'
  import { films } from './camera/film.svelte'
  import { app, type Screen } from './lib/app.svelte'
  import { receiveFiles } from './lib/dropping'
  import { pressButtonForKey, releaseTappedButton } from './lib/keys'
  import Message from './parts/Message.svelte'
  import TapShield from './parts/TapShield.svelte'
  import CameraSetup from './screens/camera-setup/CameraSetup.svelte'
  import Corrections from './screens/game/Corrections.svelte'
  import GameScreen from './screens/game/GameScreen.svelte'
  import HistoryScreen from './screens/history/HistoryScreen.svelte'
  import PlayerPage from './screens/history/PlayerPage.svelte'
  import Home from './screens/home/Home.svelte'
  import NewGame from './screens/new-game/NewGame.svelte'
  import PhonesBanner from './screens/phones/PhonesBanner.svelte'
  import PhonesScreen from './screens/phones/PhonesScreen.svelte'
  import ReadScreen, { reading } from './screens/read/ReadScreen.svelte'
  import RulesScreen from './screens/rules/RulesScreen.svelte'
  import DamageBanner from './screens/safety/DamageBanner.svelte'
  import SettingsScreen from './screens/settings/SettingsScreen.svelte'
  import TeachScreen from './screens/teach/TeachScreen.svelte'
  import TimelineScreen from './screens/timeline/TimelineScreen.svelte'
  import TournamentBanner from './screens/tournament/TournamentBanner.svelte'
  import TournamentScreen from './screens/tournament/TournamentScreen.svelte'

  const PLACES: [Screen, string][] = [
    [{ name: 'read' }, 'Read a roll'],
    [{ name: 'history' }, 'History'],
    [{ name: 'tournament' }, 'Tournament'],
    [{ name: 'camera' }, 'Camera'],
    [{ name: 'phones' }, 'Phones'],
    [{ name: 'rules' }, 'Rules'],
    [{ name: 'settings' }, 'Settings']
  ]
  const prefersLight = new MediaQuery('prefers-color-scheme: light')
  const { screen } = $derived(app)
  const game = $derived(app.latestView?.game)

  $effect(() => {
    const theme = app.latestView?.settings.theme ?? 'system'
    document.documentElement.dataset.theme = theme === 'system' ? (prefersLight.current ? 'light' : 'dark') : theme
  })

  function receive(event: DragEvent | ClipboardEvent): void {
    const files = [...(('dataTransfer' in event ? event.dataTransfer : event.clipboardData)?.files ?? [])]
    if (files.length) event.preventDefault()
    void receiveFiles(files)
  }
</script>

<svelte:window
  onkeydown={pressButtonForKey}
  onclick={releaseTappedButton}
  ondragover={(event) => event.preventDefault()}
  ondrop={receive}
  onpaste={receive}
/>

{#if !app.scoreboard}
  <header class="row">
    <button class="bare display brand" onclick={() => app.go({ name: 'home' })}>
      <img src="/icon.svg" alt="" /> Croupier
    </button>
    {#if game && game.key === films.latest?.key && !game.demo}
      {#if screen.name !== 'timeline'}<button class="primary" onclick={() => app.go({ name: 'timeline' })}>
          Back to the video
        </button>{/if}
    {:else if game && !game.seat?.remote && screen.name !== 'game'}
      <button class="primary" onclick={() => app.go({ name: 'game' })}>Back to {titleOf(game.state.game)}</button>
    {/if}
    <nav class="row grow" aria-label="Screens">
      {#each PLACES as [place, label] (label)}
        <button class="bare" aria-current={place.name === screen.name && 'page'} onclick={() => app.go(place)}>
          {label}
        </button>
      {/each}
    </nav>
  </header>
{/if}

{#if app.latestView && !app.link}
  <p class="warning" role="alert">Croupier has stopped running. Start it again, and this page will carry on.</p>
{:else if app.latestView?.storageProblem}
  <p class="warning" role="alert">{app.latestView.storageProblem}</p>
{/if}

{#if app.latestView}<DamageBanner /><TournamentBanner /><PhonesBanner />{/if}

<main>
  {#if !app.latestView}
    <p class="page quiet">Starting…</p>
  {:else if screen.name === 'game' && game && !game.seat?.remote}
    {#key `${game.demo} ${game.key}`}<GameScreen {game} />{/key}
  {:else if (screen.name === 'timeline' || screen.name === 'game') && game}
    {#key screen}<TimelineScreen {game} opensAt={'seq' in screen ? screen.seq : undefined} />{/key}
  {:else if screen.name === 'new-game'}
    <NewGame game={screen.game} />
  {:else if screen.name === 'video'}
    <NewGame game={reading.game} video={screen.video} />
  {:else if screen.name === 'player'}
    <PlayerPage name={screen.player} />
  {:else if screen.name === 'read'}
    <ReadScreen dropped={screen.photo} />
  {:else if screen.name === 'camera'}
    <CameraSetup before={screen.game} />
  {:else if screen.name === 'teach'}
    <TeachScreen suggested={screen.family} />
  {:else if screen.name === 'history'}
    <HistoryScreen />
  {:else if screen.name === 'tournament'}
    <TournamentScreen />
  {:else if screen.name === 'phones'}
    <PhonesScreen />
  {:else if screen.name === 'rules'}
    <RulesScreen />
  {:else if screen.name === 'settings'}
    <SettingsScreen />
  {:else}
    <Home />
  {/if}
</main>

{#if game}<Corrections {game} />{/if}

<Message />
<TapShield />

<style>
  header {
    padding: 0.35rem 0.8rem;
    flex: none;
  }
  .brand {
    font-size: 1.3rem;
    padding: 0.1rem 0.4rem;
  }
  .brand img {
    width: 2rem;
  }
  nav {
    justify-content: end;
    gap: 0;
  }
  @media (max-width: 1000px) {
    nav button {
      padding-inline: 0.3rem;
    }
    .brand {
      font-size: 1rem;
    }
  }
  [aria-current='page'] {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.4rem;
  }
  main {
    flex: 1;
    min-height: 0;
    overflow: auto;
    position: relative;
  }
  .warning {
    padding: 0.6rem 1.2rem;
    background: var(--bust);
    color: #fff;
    font-weight: 600;
  }
</style>
