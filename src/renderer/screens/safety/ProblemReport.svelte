<script lang="ts">
  import { cameraFacts, recentFrames } from '../../camera/recent-frames'
  import { app } from '../../lib/app.svelte'
  import { blobUrl, save } from '../../lib/files'
  import Dialog from '../../parts/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const frames = recentFrames()
  let withPictures = $state(false)
  let shown = $state(frames.length - 1)
  let picture = $state<string>()

  $effect(() => {
    const jpeg = frames[shown]?.jpeg
    const url = (picture = jpeg && blobUrl(jpeg))
    return () => url && URL.revokeObjectURL(url)
  })

  function saveReport(): void {
    const agreed = withPictures ? frames : []
    onclose()
    void app.ask(async (host) => save(await host.problemReport(cameraFacts(), agreed)))
  }
</script>

<Dialog title="Save a problem report" {onclose}>
  <p>
    It is one zip file, with the versions, the camera's mode and timings, and the log. It has no names. Nothing is sent:
    look inside, and send it yourself.
  </p>
  {#if picture}
    <img src={picture} alt="Frame {shown + 1} of {frames.length} of the play area" />
    <input type="range" min="0" max={frames.length - 1} bind:value={shown} aria-label="Look through the pictures" />
    <label class="row">
      <input type="checkbox" bind:checked={withPictures} />
      <span>Include these pictures, what was read in them, and the game's moves</span>
    </label>
    <p class="quiet">If a score is wrong, put it right first. The report then says what should have been read.</p>
  {:else}
    <p class="quiet">The camera has not been watching, so there are no pictures to include.</p>
  {/if}
  <button class="primary" onclick={saveReport}>Save the report</button>
</Dialog>

<style>
  img {
    max-width: 100%;
    max-height: 34vh;
    align-self: center;
    border-radius: 0.5rem;
  }
</style>
