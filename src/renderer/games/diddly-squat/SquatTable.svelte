<script lang="ts">
  import type { Move } from '../../../core/game'
  import { type SquatState, waitingFor } from '../../../games/diddly-squat/rules'
  import { corrections } from '../../lib/corrections.svelte'
  import Card from '../../parts/Card.svelte'
  import Chips from '../../parts/Chips.svelte'
  import Die from '../../parts/Die.svelte'
  import type { InPlay } from '../screens'
  import { roundOf } from './rounds'
  import Showdown from './Showdown.svelte'

  const { game, position }: InPlay<SquatState> = $props()
  const { round, phase, pot } = $derived(position)
  const result = $derived(phase === 'deal' || phase === 'over' ? position.results.at(-1) : undefined)
  const thrown = $derived(round.throws.at(-1))
  const reroll = $derived(phase === 'die' && thrown !== undefined)
  const potDiffers = $derived(
    game.potSeen && phase !== 'deal' && phase !== 'over' && game.potSeen.count !== pot ? game.potSeen : undefined
  )
  const instruction = $derived(
    {
      deal: 'Deal two yellow cards, and all ante one chip',
      die: reroll ? `Roll again: ${thrown} is a table-card` : 'Roll the die',
      raise: 'Raise by 0, 1 or 2',
      answer: `Follow the raise of ${round.raise}, or pass`,
      show: round.hands.find(({ player }) => player === waitingFor(position)[0])?.card
        ? 'Call your result'
        : 'Show a blue card',
      over: ''
    }[phase]
  )

  function correct(matches: (move: Move) => boolean, index = 0): void {
    const play = roundOf(game.recent)
      .filter(({ moves }) => moves.some(matches))
      .at(-1)
    if (play) corrections.picking = { ...play, index }
  }
  const correctCardOf = (player: string): void => correct((move) => move.type === 'show' && move.player === player)
</script>

<section class="panel stack table" aria-label="This round">
  {#if phase !== 'over'}
    <div>
      <h1 class="clipped">{waitingFor(position)[0]}</h1>
      <p class={['instruction', { bad: reroll }]}>{instruction}</p>
    </div>
  {/if}
  {#if result}
    <Showdown {result} oncard={correctCardOf} />
  {:else}
    {const size = $derived(phase === 'show' || game.questions.length || game.notice ? 3.2 : 5.4)}
    <div class="row middle">
      {#each [0, 1] as index (index)}
        <button class="piece" onclick={() => correct(({ type }) => type === 'table', index)}>
          <Card colour="yellow" number={round.table[index]} {size} />
        </button>
      {/each}
      <button class="piece" onclick={() => correct(({ type }) => type === 'die')}>
        <Die face={thrown?.toString()} size={size * 0.85} />
      </button>
      <div class="pot grow">
        <Chips count={pot} size={size * 0.55} stacks={4} />
        <p><output aria-label="Pot">{pot}</output> <span class="quiet">in the pot</span></p>
      </div>
    </div>
    {#if potDiffers}<p class="bad instruction" role="status">
        {potDiffers.sure ? '' : 'About '}{potDiffers.count} on the table, {pot} expected
      </p>{/if}
    <div class="row">
      {#each round.hands.filter(({ card }) => card) as { player, card, call } (player)}
        <button class="shown" aria-label="{player}'s {card}: correct it" onclick={() => correctCardOf(player)}>
          <Card colour="blue" number={card} size={1.5} />
          <span class="clipped">{player}</span>{call ? `calls ${call.distance}` : ''}
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .table {
    flex: 1 0 auto;
    gap: 0.5rem;
  }
  h1 {
    font-size: 2.8rem;
  }
  .instruction {
    font-size: 1.2rem;
  }
  .middle {
    flex: 1;
  }
  .pot {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.8rem;
    text-align: right;
  }
  output {
    display: block;
    font-size: 3.6rem;
    font-weight: 800;
    line-height: 1;
    color: var(--accent);
  }
  .shown {
    max-width: 11rem;
    padding: 0.1rem 0.5rem 0.1rem 0.2rem;
    white-space: nowrap;
  }
</style>
