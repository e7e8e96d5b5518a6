<script lang="ts">
  import { LONGEST_NAME } from '../../../core/names'
  import { app } from '../../lib/app.svelte'

  let name = $state('')
  let address = $state('')
  let code = $state('')
  let found = $state.raw<{ event: string; address: string }[]>()
  let busy = $state(false)

  async function whileBusy(request: Parameters<typeof app.ask>[0]): Promise<void> {
    busy = true
    await app.ask(request)
    busy = false
  }

  const look = (): Promise<void> =>
    whileBusy(async (host) => {
      found = await host.findDirectors()
      address = found[0]?.address ?? address
    })

  function join(event: SubmitEvent): void {
    event.preventDefault()
    void whileBusy((host) => host.joinEvent(address, code, name))
  }
</script>

<form class="panel stack" onsubmit={join}>
  <h2>Be a table</h2>
  <p class="quiet">This computer keeps one table's score, and sends each step to the director.</p>
  <label class="stack">
    A name for this computer <input
      required
      pattern=".*\S.*"
      maxlength={LONGEST_NAME}
      placeholder="By the window"
      bind:value={name}
    />
  </label>
  <label class="stack">
    Director's address <input
      required={!code.includes(':')}
      maxlength="300"
      placeholder="192.168.1.5:7179"
      bind:value={address}
    />
  </label>
  <div class="row">
    <button type="button" disabled={busy} onclick={look}>Look on this network</button>
    {#each found ?? [] as one, index (index)}
      <button type="button" aria-pressed={address === one.address} onclick={() => (address = one.address)}>
        {one.event}
      </button>
    {/each}
    {#if found && !found.length}<span class="quiet">None found. Type the address.</span>{/if}
  </div>
  <label class="stack">
    Join code, or link <input required maxlength="1000" autocomplete="off" bind:value={code} />
  </label>
  <button class="primary" disabled={busy}>{busy ? 'Waiting…' : 'Join the event'}</button>
</form>
