<script lang="ts">
  import type { Pieces } from '../../../protocol/reading'
  import { app } from '../../lib/app.svelte'
  import { marksOf } from '../../lib/marks'

  const { pieces, snapshot }: { pieces: Pieces; snapshot: () => Promise<Uint8Array> } = $props()

  const SETTLED_MS = 600
  let backwards = $state(false)
  const sighting = $derived(app.view.sighting)
  // Tracks do not say that writing is backwards, so a photo is read each time that the table changes.
  const table = $derived(
    sighting && !sighting.hand ? `${app.settings.mirrored} ${marksOf(sighting).length}` : undefined
  )

  $effect(() => {
    const set = pieces
    let wanted = table !== undefined
    backwards = false
    async function check(): Promise<void> {
      const { reading } = await app.host.readPhoto(await snapshot(), set)
      if (wanted) backwards = Boolean(reading.mirrored)
    }
    // A lost camera or reader has its own message.
    const timer = setTimeout(() => wanted && check().catch(() => undefined), SETTLED_MS)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  })

  function flip(): void {
    backwards = false
    void app.change({ mirrored: !app.settings.mirrored })
  }
</script>

{#if backwards}
  <p class="bad">The writing reads backwards. <button onclick={flip}>Flip the picture</button></p>
{/if}
