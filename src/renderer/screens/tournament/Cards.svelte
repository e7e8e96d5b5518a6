<script lang="ts">
  import { activeNames } from '../../../core/tournament/tables'
  import type { DirectorView } from '../../../protocol/tournament'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import QrCode from '../../parts/QrCode.svelte'
  import AddressChoice from './AddressChoice.svelte'

  const { director }: { director: DirectorView } = $props()
  const { hosting, pads, tournament } = $derived(director)
  const needed = $derived(
    Math.max(
      1,
      Math.ceil(activeNames(tournament).length / tournament.tableSize),
      tournament.played.at(-1)?.tables.length ?? 0
    )
  )
  const wanted = $derived(Math.max(needed, pads.length + 1))
  const links = $derived(hosting ? pads.map(({ token }) => `${hosting.board}pad/${token}/`) : [])

  const makeCards = (): Promise<boolean> =>
    app.ask(async (host) => {
      if (!hosting) await host.host({ broker: '', thisComputerOnly: false })
      await host.makeCards(hosting ? wanted : needed)
    })
</script>

<section class="panel stack">
  <h2>A phone is a table</h2>
  <p>
    Put a card on each table. Any phone on this Wi-Fi that scans it gets that table's score pad, with nothing to
    install. The cards last all night, from one event to the next.
    {#if !hosting}Once you host, anyone on this network can also open the board, with its names and scores.{/if}
  </p>
  <div class="row">
    {#if links.length}<button class="primary" onclick={() => print()}>Print the cards</button>{/if}
    <button class={{ primary: !hosting || pads.length < needed }} onclick={makeCards}>
      {#if !hosting}Start hosting for phones{:else if pads.length < needed}Make cards for {counted(
          needed,
          'table'
        )}{:else}One more card{/if}
    </button>
    {#if hosting}<AddressChoice {hosting} />{/if}
  </div>
</section>
<div class="cards">
  {#each links as link, index (link)}
    <article class="panel stack" aria-label="Card of table {index + 1}">
      <h2>Table {index + 1}</h2>
      <QrCode text={link} label="QR code of table {index + 1}" />
      <output class="quiet clipped" aria-label="Link">{link}</output>
      <span class={pads[index]?.online ? 'good' : 'quiet'}>
        {pads[index]?.online ? '● A phone has it open' : 'No phone'}
      </span>
      <Confirm
        label="Revoke"
        warning="Phones that scanned table {index +
          1}'s card can send nothing more. The table gets a new code, and keeps its game."
        onconfirm={() => app.ask((host) => host.revokeCard(index))}
      />
    </article>
  {/each}
</div>
<div class="on-paper">
  {#each links as link, index (link)}
    <section>
      <h1>Table {index + 1}</h1>
      <QrCode text={link} label="QR code of table {index + 1}" />
      <p>Join the room's Wi-Fi, then scan this with a phone's camera to keep score.</p>
    </section>
  {/each}
</div>

<style>
  .cards {
    --qr-size: 100%;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: 0.6rem;
  }
  article {
    gap: 0.35rem;
    padding: 0.7rem;
  }
  output {
    font-size: 0.75rem;
    user-select: all;
  }
  .on-paper section {
    --qr-size: 60mm;
    display: inline-block;
    width: 50%;
    padding: 10mm 6mm;
    border: 1px dashed #000;
    break-inside: avoid;
    text-align: center;
    vertical-align: top;
  }
</style>
