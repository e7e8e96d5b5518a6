<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { PhoneRole, PhonesView } from '../../../protocol/phones'
  import { app } from '../../lib/app.svelte'
  import QrCode from '../../parts/QrCode.svelte'
  import { likelyCauses } from './causes'

  const { phones, role, children }: { phones: PhonesView; role: PhoneRole; children: Snippet } = $props()

  /** Long enough to find a phone and scan. */
  const PATIENCE_MS = 25_000
  const link = $derived(phones.codes[role].link)
  const joined = $derived(
    role === 'camera' ? Boolean(phones.camera && phones.camera.state !== 'silent') : phones.remotes.length > 0
  )
  let waited = $state(false)
  $effect(() => {
    void link
    waited = false
    if (joined) return
    const timer = setTimeout(() => (waited = true), PATIENCE_MS)
    return () => clearTimeout(timer)
  })
</script>

<div class="code">
  <QrCode text={link} label="Code for the {role}" />
  <div class="stack grow">
    {@render children()}
    <code aria-label="Link for the {role}">{link}</code>
  </div>
</div>
{#if phones.adapters.length > 1}
  <label class="row">
    This computer's address
    <select
      class="grow"
      value={phones.address}
      onchange={({ currentTarget: { value } }) => app.ask((host) => host.choosePhoneAddress(value))}
    >
      {#each phones.adapters as { name, address, virtual }, index (index)}
        <option value={address}>{address} ({name}{virtual ? ', virtual' : ''})</option>
      {/each}
    </select>
  </label>
{/if}
{#if waited}
  <div class="causes" role="status">
    <b>{phones.codes[role].reached === 'nothing' ? 'Nothing has reached this computer yet.' : 'Nearly there.'}</b>
    <ul>
      {#each likelyCauses(phones, role) as cause (cause)}<li>{cause}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  .code {
    --qr-size: 13rem;
    display: flex;
    gap: 1rem;
    align-items: start;
  }
  .code > :global(svg) {
    border-radius: 0.6rem;
  }
  .stack {
    gap: 0.5rem;
  }
  code {
    font-size: 0.8rem;
    color: var(--quiet);
    overflow-wrap: anywhere;
    user-select: all;
  }
  .causes {
    padding: 0.6rem 0.9rem;
    border: 2px solid var(--accent);
    border-radius: 0.7rem;
  }
  ul {
    padding-left: 1.2rem;
  }
</style>
