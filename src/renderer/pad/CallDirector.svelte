<script lang="ts">
  import { app } from '../lib/app.svelte'
  import Dialog from '../parts/Dialog.svelte'
  import type { LocalGame } from './local-game'
  import { pad } from './pad.svelte'
  import { smallPhoto } from './small-photo'

  const { game }: { game: LocalGame } = $props()
  const unsent = $derived(pad.record.outbox.some(({ item }) => item.type === 'call'))
  let open = $state(false)
  let input = $state<HTMLInputElement>()

  async function call(photo?: File): Promise<void> {
    open = false
    await app.ask(async () => pad.keeper.call(photo && (await smallPhoto(photo))))
  }
</script>

{#if unsent}
  <p class="panel bad" role="status">Your call has not reached the director yet.</p>
{:else if game.called}
  <p class="panel good" role="status">The director has been called.</p>
{:else}
  <button onclick={() => (open = true)}>Call the director</button>
{/if}
{#if open}
  <Dialog title="Call the director" onclose={() => (open = false)}>
    <p>Leave the pieces where they lie. A photo from above lets the director's computer read them.</p>
    <button class="primary large" onclick={() => input?.click()}>Take a photo and call</button>
    <input
      bind:this={input}
      type="file"
      accept="image/*"
      capture="environment"
      hidden
      aria-label="Photo"
      onchange={({ currentTarget: { files } }) => files?.[0] && call(files[0])}
    />
    <button onclick={() => call()}>Call with no photo</button>
  </Dialog>
{/if}
