<script lang="ts">
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'

  const { phones, phonesProblem } = $derived(app.view)
  const who = $derived(
    [
      phones?.camera && phones.camera.state !== 'silent' && `${phones.camera.device} as the camera`,
      phones?.remotes.length && counted(phones.remotes.length, 'remote')
    ].filter(Boolean)
  )
</script>

{#if phones && !app.scoreboard}
  <section aria-label="Phones">
    <b class="good">● Phones are on.</b>
    {phones.thisComputerOnly ? 'Only this computer can connect.' : 'This computer is listening on the network.'}
    {who.length ? `Connected: ${who.join(', and ')}.` : 'None is connected.'}
  </section>
{:else if phonesProblem}
  <section class="bad" aria-label="Phones">{phonesProblem}</section>
{/if}

<style>
  section {
    flex: none;
    margin: 0 0.8rem 0.4rem;
    padding: 0.1rem 0.8rem;
    border-radius: 0.6rem;
    font-size: 0.85rem;
    background: var(--panel);
  }
</style>
