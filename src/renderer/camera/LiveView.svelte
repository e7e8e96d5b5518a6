<script lang="ts">
  import { type Snippet, untrack } from 'svelte'
  import { PHONE_CAMERA } from '../../protocol/phones'
  import type { Box, Pieces } from '../../protocol/reading'
  import type { Mark } from '../../protocol/view'
  import { messageOf, Refusal } from '../../util/refusal'
  import { app } from '../lib/app.svelte'
  import { marksOf } from '../lib/marks'
  import CameraTrouble from './CameraTrouble.svelte'
  import { type Camera, Feed, type FrameFeed } from './feed.svelte'
  import { drawFramed, WHOLE_PICTURE } from './framing'
  import Marks from './Marks.svelte'
  import { PhoneFeed } from './phone-feed.svelte'
  import { Preview } from './preview'
  import { Sampler } from './sampler'
  import type { Shrinkable } from './shrinkable'
  import type { Trouble } from './troubles'
  import ZoneOutline from './ZoneOutline.svelte'

  interface Props {
    pieces: Pieces
    /** Whether what is seen is played in the open game. */
    referee?: boolean
    asking?: boolean
    /** The address of a recording to play in place of the camera. */
    recording?: string
    /** If given, everything outside these zones is blacked out, on the screen and in the footage. */
    only?: Box[]
    /** Names the recording's showing, so that it carries on from where it was when it is next shown. */
    showing?: string
    /** Shows what lies outside the play area too, for placing it. */
    uncropped?: boolean
    marks?: Mark[]
    canPick?: (mark: Mark) => boolean
    onpick?: (mark: Mark) => void
    ontrouble?: (trouble: Trouble | undefined) => void
    /** Drawn over the play area. */
    children?: Snippet
    /** Drawn over the whole picture. */
    surround?: Snippet
  }
  const {
    pieces,
    referee = false,
    asking,
    recording,
    only,
    showing,
    uncropped,
    marks,
    canPick,
    onpick,
    ontrouble,
    children,
    surround
  }: Props = $props()

  let canvas: HTMLCanvasElement
  let feed = $state.raw<FrameFeed>()
  let sampler: Sampler | undefined
  let moving = $state<boolean | undefined>(true)
  let aspect = $state(16 / 9)
  let takeovers = $state(0)

  const sighting = $derived(app.view.sighting)
  const vision = $derived(app.view.vision)
  const source = $derived(recording ?? JSON.stringify(app.settings.camera))
  const framing = $derived(recording ? WHOLE_PICTURE : app.settings)
  const status = $derived.by(() => {
    if (vision !== 'ready') return vision === 'starting' ? 'Getting ready' : 'The reader stopped, and is starting again'
    if (!feed?.live) return 'Waiting for the picture'
    if (moving === undefined) return 'Another window is watching'
    if (feed.ended) return 'The recording has ended'
    if (asking) return 'Asking'
    if (sighting?.hand) return 'Hand in view'
    if (sighting && marksOf(sighting).length) return 'Read'
    return moving ? 'Moving' : 'Waiting'
  })

  // A recording waits for the reader, or its first throws would go by unseen.
  let started = $state(false)
  $effect(() => void (started ||= !recording || vision === 'ready'))

  function openFeed(): FrameFeed {
    const { camera } = app.settings
    if (!recording && camera?.id === PHONE_CAMERA.id) return new PhoneFeed()
    const opened = new Feed()
    if (recording) opened.playRecording(recording, showing)
    else opened.useCamera(camera)
    return opened
  }

  $effect(() => {
    void source
    if (!started) return
    const opened = (feed = untrack(openFeed))
    return () => opened.close()
  })

  $effect(() => ontrouble?.(feed?.trouble))

  const framed = $derived(JSON.stringify([source, framing.area, framing.mirrored, framing.upsideDown]))
  const watched = $derived(pieces)
  $effect(() => {
    void [framed, takeovers]
    if (!app.link || !feed) return
    const failed = (error: unknown): void => {
      moving = true
      // A stopped reader or a lost link has its own message already.
      if (app.link && !(error instanceof Refusal && error.code === 'vision')) app.tell(messageOf(error))
    }
    app.host.watch(watched, { referee }).catch(failed)
    const preview = new Preview(canvas)
    let stopped = false
    const show = (picture: Shrinkable, zones: Box[] | undefined): void => {
      if (stopped || uncropped) return
      preview.offer(picture, zones, moving !== false)
      aspect = picture.whole.width / picture.whole.height
    }
    const own = (app.camera = sampler = new Sampler(app.host, { moving: (now) => (moving = now), failed, show }))
    const stop = feed.deliverTo({
      pace: own,
      take(source, jpeg) {
        if (stopped) return Promise.resolve()
        const answered = own.sample(source, framing, only, jpeg)
        if (uncropped) {
          drawFramed(canvas, source, { ...framing, area: WHOLE_PICTURE.area })
          aspect = canvas.width / canvas.height
        }
        return answered
      }
    })
    return () => {
      stopped = true
      if (app.camera === own) app.camera = undefined
      stop()
    }
  })

  export const snapshot = (): Promise<Uint8Array> =>
    sampler?.snapshot() ?? Promise.reject(new Error('The camera has no picture yet.'))
  export const cameraInUse = (): Camera | undefined => feed?.using
</script>

<section class="live" aria-label="Live picture">
  <div class="picture" style:--aspect={aspect}>
    <canvas bind:this={canvas}></canvas>
    {#if feed?.live}
      {@render surround?.()}
      <ZoneOutline zone={uncropped ? framing.area : WHOLE_PICTURE.area}>
        {@render children?.()}
        {#if sighting}<Marks marks={marks ?? marksOf(sighting)} size={sighting} {canPick} {onpick} />{/if}
      </ZoneOutline>
    {/if}
  </div>
  {#if feed?.trouble}
    <CameraTrouble trouble={feed.trouble} onretry={() => feed?.open()} />
  {:else}
    <p class="status" data-status={status}>
      {status}{#if feed?.standIn}&nbsp;· using {feed.using?.label}, as the chosen camera is missing{/if}
      {#if moving === undefined}<button onclick={() => takeovers++}>Watch here</button>{/if}
    </p>
  {/if}
</section>

<style>
  .live {
    position: relative;
    container-type: size;
    aspect-ratio: 16 / 9;
    width: 100%;
    flex: none;
    display: grid;
    place-items: center;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: #0a1210;
  }
  .picture {
    position: relative;
    aspect-ratio: var(--aspect);
    width: min(100cqw, 100cqh * var(--aspect));
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .status {
    position: absolute;
    top: 0.5rem;
    right: 1.8rem;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    font-size: 0.85rem;
    font-weight: 600;
    color: #fff;
    background: #000c;
    pointer-events: none;
  }
  .status button {
    pointer-events: auto;
    color: var(--text);
  }
  .status::before {
    content: '● ';
    color: #f2c14e;
  }
  [data-status='Read']::before {
    color: #6fe0a0;
  }
</style>
