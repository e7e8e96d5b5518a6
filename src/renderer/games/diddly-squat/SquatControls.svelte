<script lang="ts">
  import { PIP_FACES } from '../../../core/pieces'
  import {
    chipsOf,
    spentHandCards,
    spentTableCards,
    type SquatState,
    waitingFor
  } from '../../../games/diddly-squat/rules'
  import { itemAt } from '../../../util/lists'
  import { listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'
  import CallEntry from './CallEntry.svelte'
  import CardEntry from './CardEntry.svelte'
  import EquationTiles from './EquationTiles.svelte'

  const { position, me }: { position: SquatState; me?: string } = $props()
  const everyone = $derived(waitingFor(position))
  const waiting = $derived(me !== undefined && everyone.includes(me) ? [me] : everyone)
  const due = $derived(position.round.hands.find(({ player }) => player === waiting[0]))
  const forOthers = $derived(
    me !== undefined && !everyone.includes(me) && ['raise', 'answer', 'show'].includes(position.phase)
  )
</script>

<section class="panel stack" aria-label="Play by hand">
  {#if forOthers}
    <p class="quiet">Waiting for {listed(everyone)}.</p>
  {:else if position.phase === 'deal'}
    <CardEntry
      colour="yellow"
      prompt="The two table-cards"
      count={2}
      spent={spentTableCards(position)}
      onenter={(cards) => app.play({ type: 'table', cards })}
    />
  {:else if position.phase === 'die'}
    <b>The die</b>
    <PieceChoices kind="die" values={PIP_FACES} onpick={(face) => app.play({ type: 'die', value: Number(face) })} />
  {:else if position.phase === 'raise'}
    <div class="row">
      {#each [0, 1, 2] as chips (chips)}
        <button
          class="large grow"
          aria-keyshortcuts={String(chips)}
          disabled={chips > chipsOf(position, position.round.dealer)}
          onclick={() => app.play({ type: 'raise', chips })}
        >
          {chips ? `Raise ${chips}` : 'No raise'} <kbd aria-hidden="true">{chips}</kbd>
        </button>
      {/each}
    </div>
  {:else if position.phase === 'answer'}
    {#if waiting.length > 1}
      <button
        class="large primary"
        aria-keyshortcuts="E"
        onclick={() => app.play(...waiting.map((player) => ({ type: 'follow' as const, player })))}
      >
        Everyone{position.round.hands.some(({ bet }) => bet === 'passed') ? ' else' : ''} follows
        <kbd aria-hidden="true">E</kbd>
      </button>
    {/if}
    {#each waiting.slice(0, 3) as player, index (player)}
      <div class="row">
        <b class="grow">{player}</b>
        <button
          aria-label="{player} follows"
          aria-keyshortcuts="F"
          onclick={() => app.play({ type: 'follow', player })}
          class={{ primary: waiting.length === 1 }}
        >
          Follow {#if !index}<kbd>F</kbd>{/if}
        </button>
        <button aria-label="{player} passes" aria-keyshortcuts="P" onclick={() => app.play({ type: 'pass', player })}>
          Pass {#if !index}<kbd>P</kbd>{/if}
        </button>
      </div>
    {/each}
  {:else if due?.card && position.mode === 'strict'}
    {#key due.player}<EquationTiles player={due.player} card={due.card} round={position.round} />{/key}
  {:else if due?.card}
    {#key due.player}<CallEntry player={due.player} card={due.card} />{/key}
  {:else if due}
    {const { player } = $derived(due)}
    <CardEntry
      colour="blue"
      prompt="{player}'s card"
      count={1}
      spent={spentHandCards(position)}
      onenter={(cards) => app.play({ type: 'show', player, card: itemAt(cards, 0) })}
    />
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.7rem;
  }
</style>
