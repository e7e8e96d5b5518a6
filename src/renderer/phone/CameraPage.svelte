<script lang="ts">
  import { keepAwake } from '../screens/game/awake'
  import CameraPicture from './CameraPicture.svelte'
  import { FrameSender } from './frame-sender.svelte'
  import Revoked from './Revoked.svelte'

  const DIM_AFTER_MS = 30_000
  // iOS plays only a video that is on the page. It is kept from sight, since it may show cards in hands.
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, className: 'unseen' })
  document.body.append(video)
  const sender = new FrameSender(video)
  const { camera } = sender
  sender.start()

  const problem = $derived.by(() => {
    if (sender.link === 'replaced') return 'Another phone is the camera now.'
    if (camera.denied) return "The camera is not allowed. Allow it in the browser's settings for this page."
    if (sender.link === 'down') return 'Out of touch with the computer. Check the Wi-Fi, and this page will carry on.'
    return camera.state === 'muted'
      ? 'A call or another app has the camera. This page will carry on after it.'
      : undefined
  })
  const status = $derived.by(() => {
    if (camera.state !== 'live') return 'Starting the camera'
    if (sender.link !== 'up') return 'Connecting'
    return sender.reply?.everyMs ? 'Watching the table' : 'Ready. The computer is not using this camera just now'
  })

  let touches = $state(0)
  let dimmed = $state(false)
  $effect(() => {
    void touches
    dimmed = false
    if (problem) return
    const timer = setTimeout(() => (dimmed = true), DIM_AFTER_MS)
    return () => clearTimeout(timer)
  })
  const revoked = $derived(sender.link === 'revoked')
  // Some browsers keep the screen on only when asked just after a touch.
  $effect(() => (revoked ? undefined : (void touches, keepAwake())))
</script>

<svelte:document onpointerup={() => touches++} />

{#if revoked}
  <Revoked />
{:else}
  <main class={['stack', { dimmed }]}>
    {#if sender.reply && camera.state === 'live' && !problem}<CameraPicture
        {video}
        display={sender.reply}
        {dimmed}
      />{/if}
    {#if problem}<h2 class="bad" role="alert">{problem}</h2>{:else}<h2 role="status">{status}</h2>{/if}
    {#if sender.link === 'replaced' || camera.denied}
      <button class="primary large" onclick={() => sender.start()}>
        {camera.denied ? 'Try again' : 'Use this phone'}
      </button>
    {:else}
      {#if camera.torch !== undefined}
        <button class="large" aria-pressed={camera.torch} onclick={() => camera.setTorch(!camera.torch)}>Torch</button>
      {/if}
      <p class="quiet">
        {'wakeLock' in navigator
          ? 'Keep this page open. It dims to save the battery, and a touch lights it.'
          : "Keep this page open, and turn off auto-lock in the phone's settings."}
      </p>
    {/if}
  </main>
{/if}

<style>
  main {
    flex: 1;
    align-items: center;
    justify-content: center;
    padding: 0.6rem;
    text-align: center;
    background: #000;
  }
  .dimmed > :global(*) {
    opacity: 0.25;
  }
</style>
