<script lang="ts">
  import type { DirectorView } from '../../../protocol/tournament'
  import { app } from '../../lib/app.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import QrCode from '../../parts/QrCode.svelte'
  import AddressChoice from './AddressChoice.svelte'

  const { director }: { director: DirectorView } = $props()
  const { hosting, stations } = $derived(director)
  const wanted = $state({ broker: '', thisComputerOnly: false })
</script>

{#if !hosting}
  <section class="panel stack">
    <h2>Host tables and a live board</h2>
    <p>
      One computer can run the whole event, and nothing listens on the network until you host. Once you do, anyone on
      this network can open the board, with its names and scores. They get no photos, and can change nothing.
    </p>
    <details>
      <summary>For a large event, or a trial</summary>
      <div class="stack">
        <label class="stack">
          Your own MQTT broker <input
            maxlength="300"
            placeholder="mqtt://host:1883, or empty for the built-in one"
            bind:value={wanted.broker}
          />
        </label>
        <label class="row">
          <input type="checkbox" bind:checked={wanted.thisComputerOnly} /> Listen on this computer only
        </label>
      </div>
    </details>
    <button class="primary large" onclick={() => app.ask((host) => host.host($state.snapshot(wanted)))}>
      Start hosting
    </button>
  </section>
{:else}
  <div class="columns">
    <section class="panel stack">
      <h2>Computers join with</h2>
      <output class="code" aria-label="Join code">{hosting.code}</output>
      <p>at <output aria-label="Address">{hosting.addresses.join(' or ')}</output></p>
      <details>
        <summary>Or paste this link in place of the code</summary>
        <output class="link" aria-label="Join link">{hosting.joinLink}</output>
      </details>
      {#if !hosting.connected}<p class="bad">The broker is not answering. Croupier keeps trying.</p>{/if}
      {#each stations as { id, name, online, tooOld } (id)}
        <div class="row" role="group" aria-label={name}>
          <b class="grow clipped">{name}</b>
          {#if tooOld}<span class="bad">too old for these rules</span>{/if}
          <span class={online ? 'good' : 'bad'}>{online ? 'in touch' : 'out of touch'}</span>
          <Confirm
            label="Revoke"
            warning="{name} can send nothing more, and the join code changes."
            onconfirm={() => app.ask((host) => host.revoke(id))}
          />
        </div>
      {/each}
      <button onclick={() => app.ask((host) => host.stopHosting())}>Stop hosting</button>
    </section>
    <section class="panel stack">
      <h2>The live board, for a TV or a phone</h2>
      <QrCode text={hosting.board} label="QR code of the board" />
      <output aria-label="Board">{hosting.board}</output>
      <AddressChoice {hosting} />
    </section>
  </div>
{/if}

<style>
  .code {
    font:
      700 2.1rem ui-monospace,
      monospace;
    color: var(--accent);
  }
  .link {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
  details .stack {
    margin-top: 0.5rem;
  }
</style>
