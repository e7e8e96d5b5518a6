<script lang="ts">
  import { ALL_GAMES, type GameName, piecesOf } from '../../../core/game'
  import { namesOf } from '../../../core/names'
  import { PHONE_CAMERA } from '../../../protocol/phones'
  import type { Reading } from '../../../protocol/reading'
  import { DEFAULT_SETTINGS } from '../../../protocol/settings'
  import { counted } from '../../../util/words'
  import { type Camera, listCameras } from '../../camera/feed.svelte'
  import LiveView from '../../camera/LiveView.svelte'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { marksOf } from '../../lib/marks'
  import GameChoice from '../../parts/GameChoice.svelte'
  import Toggle from '../../parts/Toggle.svelte'
  import CameraPairing from '../pairing/CameraPairing.svelte'
  import { usePhoneAsCamera } from '../pairing/choosing'
  import Mat from './Mat.svelte'
  import MirrorCheck from './MirrorCheck.svelte'
  import Placements from './Placements.svelte'
  import ZoneEditor from './ZoneEditor.svelte'

  /** The game that is about to start, on a first run. */
  const { before }: { before?: GameName } = $props()

  const ADVICE: Record<Reading['advice'][number], string> = {
    dark: 'Too dark. Add a lamp, or open the curtains.',
    glare: 'There is glare. Move the lamp to one side, or lay a cloth.',
    small: 'The dice are too small in the picture. Bring the camera closer.',
    'low-angle': 'The angle is too low. Raise the camera, so that it looks down more.'
  }
  let placing = $state(!app.settings.cameraSetUp)
  let pairing = $state(false)
  let game = $state<GameName>(app.view.game?.state.game ?? ALL_GAMES[0].name)
  let live = $state<LiveView>()
  let cameras = $state.raw<Camera[]>([])
  const inUse = $derived(live?.cameraInUse())
  const refresh = async (): Promise<unknown> => (cameras = await listCameras())
  $effect(() => {
    void [inUse, refresh()]
    navigator.mediaDevices.addEventListener('devicechange', refresh)
    return () => navigator.mediaDevices.removeEventListener('devicechange', refresh)
  })

  const screens = $derived(screensOf(game))
  const open = $derived(app.view.game?.state)
  const sighting = $derived(app.view.sighting)
  const found = $derived(sighting ? marksOf(sighting) : [])

  const phones = $derived(app.view.phones)
  const phoneWorks = $derived(phones?.camera?.state === 'live')
  $effect(() => {
    if (phoneWorks && pairing) pairing = placing = false
  })

  async function usePhone(): Promise<void> {
    pairing = await usePhoneAsCamera()
  }

  function choose(chosen: string): void {
    if (chosen === PHONE_CAMERA.id) void usePhone()
    else void app.change({ camera: cameras.find(({ id }) => id === chosen) ?? null })
  }

  async function useAnother(): Promise<void> {
    if (await app.change({ camera: null })) pairing = false
  }

  async function finish(cameraOn: boolean): Promise<void> {
    const camera = app.settings.camera ?? inUse ?? null
    if (await app.change(cameraOn ? { cameraOn, cameraSetUp: true, camera } : { cameraOn }))
      app.go({ name: app.view.game ? 'game' : 'home' })
  }

  function resetZones(): void {
    const { area, strip, middle, pot } = DEFAULT_SETTINGS
    void app.change({ area, strip, middle, pot, seats: [] })
  }
</script>

<Mat zones={screens.mat} />
<div class="page stack">
  {#if pairing && phones}
    <div class="row">
      <h1 class="grow">Use a phone</h1>
      <button onclick={useAnother}>Use another camera</button>
      {#if before}<button onclick={() => finish(false)}>Play without a camera</button>{/if}
    </div>
    <CameraPairing {phones} />
  {:else if placing}
    <h1>Give the camera a view of the table</h1>
    <p class="quiet">
      A laptop's own camera looks at the players. Any of these will do, and the steeper the view the better.
    </p>
    <Placements onphone={usePhone} />
    <div class="row">
      <button class="large" onclick={() => (placing = false)}>The camera is in place</button>
      <button class="large" onclick={() => print()}>Print a mat</button>
      {#if before}<button class="large" onclick={() => finish(false)}>Play without a camera</button>{/if}
    </div>
  {:else}
    <div class="beside-picture">
      <div class="stack">
        <h1>Camera set-up</h1>
        <LiveView bind:this={live} pieces={piecesOf(game)} uncropped>
          {#snippet surround()}<ZoneEditor setting="area" label="Play area" colour="#fff" />{/snippet}
          {#each screens.zones as zone (zone.setting)}<ZoneEditor {...zone} />{/each}
          {#if screens.SeatHandles && open?.game === game}<screens.SeatHandles players={namesOf(open)} />{/if}
        </LiveView>
        <div class="row">
          <button onclick={() => (placing = true)}>Where to put the camera</button>
          <button onclick={() => print()}>Print a mat</button>
          <button onclick={resetZones}>Reset the zones</button>
        </div>
      </div>
      <div class="panel stack">
        <h2>1. Choose the camera</h2>
        <select
          aria-label="Camera"
          value={inUse?.id ?? ''}
          onchange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value={PHONE_CAMERA.id}>Use a phone</option>
          {#each cameras as { id, label }, index (id)}
            <option value={id}>{label || `Camera ${index + 1}`}</option>
          {:else}
            <option value="">{inUse ? "This computer's camera" : 'No camera'}</option>
          {/each}
        </select>
        {#if inUse?.id === PHONE_CAMERA.id && !phoneWorks}<button onclick={usePhone}>Show the phone's code</button>{/if}
        <Toggle setting="mirrored" label="Flip left to right" hint="if writing reads backwards" />
        <Toggle setting="upsideDown" label="Turn upside down" />
        <h2>2. Drag the zones</h2>
        <GameChoice value={game} onchange={(one) => (game = one)} />
        <p class="quiet">
          Anything outside the play area is ignored and never stored.
          {screens.zoneHint}
        </p>
        <h2>3. Try a roll</h2>
        <div role="status">
          {#if live}<MirrorCheck pieces={piecesOf(game)} snapshot={live.snapshot} />{/if}
          {#each sighting?.advice ?? [] as advice (advice)}<p class="bad">{ADVICE[advice]}</p>{/each}
          {#if !found.length}
            <p>Throw the dice in the play area.</p>
          {:else if found.every(({ sure }) => sure)}
            <p class="good">{counted(found.length, 'piece')} read clearly. Check them against the labels.</p>
          {:else}
            <p>
              Some pieces are hard to read. <button onclick={() => app.go({ name: 'teach' })}>Teach it my set</button>
            </p>
          {/if}
        </div>
        <div class="row">
          <button class="primary large grow" onclick={() => finish(true)}>{before ? 'Start playing' : 'Done'}</button>
          {#if before}<button onclick={() => finish(false)}>Play without a camera</button>{/if}
        </div>
      </div>
    </div>
  {/if}
</div>
