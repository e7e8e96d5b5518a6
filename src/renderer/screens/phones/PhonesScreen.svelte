<script lang="ts">
  import { PHONE_CAMERA, type PhoneRole } from '../../../protocol/phones'
  import { app } from '../../lib/app.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import CameraState from '../pairing/CameraState.svelte'
  import { usePhoneAsCamera } from '../pairing/choosing'
  import PhoneCode from '../pairing/PhoneCode.svelte'
  import ProppedPhone from '../pairing/ProppedPhone.svelte'
  import ProppingHelp from '../pairing/ProppingHelp.svelte'
  import WarningHelp from '../pairing/WarningHelp.svelte'

  const { phones, phonesProblem, settings } = $derived(app.view)
</script>

{#snippet revoke(role: PhoneRole)}
  <div class="row">
    <Confirm
      label="Revoke this code"
      warning="Every phone that used it is cut off, and a new code takes its place."
      onconfirm={() => app.ask((host) => host.revokePhoneCode(role))}
    />
  </div>
{/snippet}

<div class="page stack">
  <div class="row">
    <h1 class="grow">Phones</h1>
    {#if phones}<button onclick={() => app.ask((host) => host.turnPhonesOff())}>Turn phones off</button>{/if}
  </div>
  {#if phones}
    <div class="columns">
      <section class="panel stack" aria-label="Remotes">
        <h2>Remotes and scoreboards</h2>
        <PhoneCode {phones} role="remote">
          <p>Each player scans this to follow the game and play from their seat. On a TV it is a scoreboard.</p>
          <ul aria-label="Connected remotes">
            {#each phones.remotes as { device, address }, index (index)}
              <li><b class="good">● {device}</b> at {address}</li>
            {/each}
          </ul>
          {#if !phones.remotes.length}<p class="quiet">No remote yet.</p>{/if}
          {@render revoke('remote')}
        </PhoneCode>
      </section>
      <section class="panel stack" aria-label="Phone camera">
        <h2>The table's camera</h2>
        <PhoneCode {phones} role="camera">
          <p>One phone scans this, and watches the table.</p>
          <CameraState camera={phones.camera} />
          {#if settings.camera?.id !== PHONE_CAMERA.id}
            <div class="row">
              <button class={{ primary: phones.camera }} onclick={usePhoneAsCamera}>Use a phone as the camera</button>
            </div>
          {:else if phones.camera}
            <div class="row"><button onclick={() => app.go({ name: 'camera' })}>See its picture</button></div>
          {/if}
          {@render revoke('camera')}
        </PhoneCode>
      </section>
    </div>
    <div class="beside-picture"><WarningHelp /><ProppingHelp /></div>
  {:else}
    <section class="panel offer">
      <ProppedPhone />
      <div class="stack">
        <h2>One phone watches the table. Any other is a remote.</h2>
        <p>Stick, undo and answer questions from your seat. There is nothing to install, and it needs no internet.</p>
        <p class="quiet">
          While phones are on, this computer listens on your network. Whoever has a code can send pictures, or play in
          the open game, and nothing more.
        </p>
        {#if phonesProblem}<p class="bad" role="alert">{phonesProblem}</p>{/if}
        <div class="row">
          <button class="primary large" onclick={() => app.ask((host) => host.turnPhonesOn())}>Turn phones on</button>
        </div>
      </div>
    </section>
  {/if}
</div>

<style>
  .columns {
    align-items: stretch;
  }
  ul {
    max-height: 7rem;
    overflow-y: auto;
    padding: 0;
    list-style: none;
  }
  ul:empty {
    display: none;
  }
  .offer {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 2rem;
    align-items: center;
  }
</style>
