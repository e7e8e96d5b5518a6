<script lang="ts">
  import type { EarlierFingerprint } from '../../../protocol/view'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import Dialog from '../../parts/Dialog.svelte'

  const { earlier }: { earlier: EarlierFingerprint[] } = $props()
  let open = $state(false)
  let typed = $state('')
  let verdict = $derived<string | undefined>((void typed, undefined))

  function check(event: SubmitEvent): void {
    event.preventDefault()
    void app.ask(async (host) => {
      const found = await host.checkFingerprint(typed)
      if (!found) verdict = 'This game has never had that fingerprint.'
      else if (found === 'current') verdict = 'That is this game as it stands.'
      else
        verdict = `That was this game until ${when(found.until)}. Its first ${counted(found.events, 'event')} are unchanged.`
    })
  }
</script>

<button onclick={() => (open = true)}>Check a fingerprint</button>
{#if open}
  <Dialog title="Check a fingerprint" onclose={() => (open = false)}>
    <form class="row" onsubmit={check}>
      <input class="grow" aria-label="The fingerprint that you noted" required maxlength="40" bind:value={typed} />
      <button class="primary">Check</button>
    </form>
    {#if verdict}<p role="status"><b>{verdict}</b></p>{/if}
    {#each earlier as { fingerprint, until } (fingerprint)}<p class="quiet">
        {fingerprint}, until {when(until)}
      </p>{/each}
  </Dialog>
{/if}
