<script lang="ts">
  import type { Trouble } from './feed.svelte'

  const { trouble, onretry }: { trouble: Trouble; onretry: () => void } = $props()

  const ADVICE: Record<Trouble, [title: string, advice: string]> = {
    none: ['No camera found', 'Plug one in and it will be picked up.'],
    denied: [
      'The camera is not allowed',
      "Allow it in your system's privacy settings, or in the browser's address bar, then try again."
    ],
    busy: ['The camera would not start', 'Another app may be using it. Close that app and it will be picked up.'],
    unplugged: ['The camera was unplugged', 'Plug it in again and watching will carry on.'],
    'no-frames': [
      'The camera sends no picture',
      "Check its privacy shutter, its cable and your system's privacy settings."
    ],
    'bad-video': ['This video cannot be played', 'Try an MP4 (H.264) or WebM file.']
  }
</script>

<div class="stack" role="alert">
  <h2>{ADVICE[trouble][0]}</h2>
  <p>{ADVICE[trouble][1]}</p>
  {#if trouble !== 'bad-video'}
    <p class="quiet">Every game can be played by hand meanwhile.</p>
    <button onclick={onretry}>Try again</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    padding: 1rem;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    text-align: center;
    background: var(--panel);
  }
</style>
