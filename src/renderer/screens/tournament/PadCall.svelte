<script lang="ts">
  import { untrack } from 'svelte'
  import type { Setup } from '../../../core/game'
  import type { DirectorView } from '../../../protocol/tournament'
  import type { TournamentReplies } from '../../../protocol/tournament-calls'
  import Marks from '../../camera/Marks.svelte'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { marksOf } from '../../lib/marks'
  import { openGame } from '../../lib/opening'
  import { pictureUrl } from '../../lib/picture.svelte'
  import Dialog from '../../parts/Dialog.svelte'

  const { call, setup, onclose }: { call: DirectorView['calls'][number]; setup: Setup; onclose: () => void } = $props()

  let photo = $state.raw<TournamentReplies['callPhoto']>()
  untrack(() => void app.ask(async (host) => (photo = await host.callPhoto(call.id))))
  const picture = pictureUrl(() => photo?.jpeg)
  const marks = $derived(photo?.reading ? marksOf(photo.reading) : [])
  const verdict = $derived(screensOf(setup.game).verdict(marks, setup))

  function rule(): void {
    void openGame(call.key, 'timeline', call.seq)
    onclose()
  }
</script>

<Dialog title="{call.table} calls" {onclose}>
  {#if photo && picture.url}
    <div class="photo">
      <img src={picture.url} alt="The table" />
      {#if photo.reading}<Marks {marks} size={photo.reading} />{/if}
    </div>
    <section aria-label="Reading">
      {#if photo.problem}
        <p class="bad">{photo.problem}</p>
      {:else if !marks.length}
        <p>No pieces were found in the photo.</p>
      {:else}
        <h2>{verdict.value?.text ?? verdict.heading}</h2>
        {#each verdict.lines as line, index (index)}<p>{line}</p>{/each}
        {#if !photo.reading?.sure}<p class="bad">The reading is in doubt. Go by the photo.</p>{/if}
      {/if}
    </section>
  {:else}
    <p>{photo === null ? 'The table sent no photo.' : 'Reading the photo…'}</p>
  {/if}
  <div class="row">
    <button class="primary" onclick={() => app.ask((host) => host.dismissCall(call.id))}>It is settled</button>
    <button onclick={rule}>Rule on its rolls</button>
  </div>
</Dialog>

<style>
  .photo {
    position: relative;
    align-self: center;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: 45vh;
  }
</style>
