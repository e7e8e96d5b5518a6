<script lang="ts">
  import type { Move } from '../../../core/game'
  import { namesOf } from '../../../core/names'
  import { type SquatState, waitingFor } from '../../../games/diddly-squat/rules'
  import { corrections } from '../../lib/corrections.svelte'
  import Card from '../../parts/Card.svelte'
  import Die from '../../parts/Die.svelte'
  import PlayerHeading from '../../parts/PlayerHeading.svelte'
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
  // A correction can end the round at once, and the chips on the table are still what they were.
  let lastDifference = $state.raw<{ count: number; expected: number }>()
  $effect(() => void (result || (lastDifference = potDiffers && { count: potDiffers.count, expected: pot })))
  const difference = $derived(
    potDiffers
      ? { count: potDiffers.count, expected: pot }
      : result && game.potSeen?.count === lastDifference?.count
        ? lastDifference
        : undefined
  )
  const next = $derived(waitingFor(position)[0] ?? '')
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

<section class="panel table" aria-label="This round">
  <div class="inside">
    {#if result}
      <Showdown {result} final={phase === 'over'} oncard={correctCardOf} />
      {#if phase !== 'over'}<p><b>{next}:</b> {instruction}</p>{/if}
    {:else}
      <div>
        <PlayerHeading name={next} seat={namesOf(position).indexOf(next)} />
        <p class={{ bad: reroll }}>{instruction}</p>
      </div>
      <div class="felt">
        <div class="middle">
          {#each [0, 1] as index (index)}
            <button class="piece" onclick={() => correct(({ type }) => type === 'table', index)}>
              <Card colour="yellow" number={round.table[index]} size="1em" />
            </button>
          {/each}
          <button class="piece" onclick={() => correct(({ type }) => type === 'die')}>
            <Die face={thrown?.toString()} size="0.85em" />
          </button>
          <p class="pot"><output aria-label="Pot">{pot}</output> <span>in the pot</span></p>
        </div>
      </div>
      <div class="row shown">
        {#each round.hands.filter(({ card }) => card) as { player, card, call } (player)}
          <button aria-label="{player}'s {card}: correct it" onclick={() => correctCardOf(player)}>
            <Card colour="blue" number={card} size="1.3em" />
            <span class="clipped">{player}</span>{call ? `calls ${call.distance}` : ''}
          </button>
        {/each}
      </div>
    {/if}
    {#if difference}<p class="bad" role="status">
        {game.potSeen?.sure ? '' : 'About '}{difference.count} on the table, {difference.expected} expected
      </p>{/if}
  </div>
</section>

<style>
  .table {
    flex: 1 1 0;
    min-height: var(--turn-height, 12rem);
    padding: 0.7rem 1rem;
    container-type: size;
  }
  .inside {
    --largest: 2.9em;
    height: 100%;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    font-size: clamp(0.9rem, min(3.4cqw, 5cqh), 2.2rem);
    line-height: 1.25;
  }
  .felt {
    flex: 1;
    min-height: 3rem;
    border-radius: 0.8rem;
    background: radial-gradient(#1d6647, #10402d);
    container-type: size;
  }
  .middle {
    --quiet: #ffffff77;
    height: 100%;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.06em;
    font-size: min(20cqw, 62cqh);
  }
  .pot {
    margin-left: 0.15em;
    text-align: center;
    line-height: 1;
    color: #fff;
  }
  output {
    display: block;
    font-size: 0.7em;
    font-weight: 800;
    color: var(--gold);
  }
  .pot span {
    display: block;
    font-size: max(0.75rem, 0.17em);
  }
  .shown {
    flex: none;
    max-height: 30%;
    gap: 0.2rem;
    overflow-y: auto;
    font-size: 0.85em;
  }
  .shown button {
    max-width: 13em;
    padding: 0.1rem 0.5rem 0.1rem 0.2rem;
    white-space: nowrap;
  }
</style>
