<script lang="ts">
  import { faceName } from '../../../core/pieces'
  import { bustName } from '../../../games/greed/describe'
  import {
    allDiceScore,
    atRisk,
    currentPlayer,
    type DiceState,
    diceToThrow,
    minimumToStick
  } from '../../../games/greed/state'
  import { markDice, scoreRoll } from '../../../games/greed/score'
  import { diceCount, points } from '../../../util/words'
  import { corrections } from '../../lib/corrections.svelte'
  import Die from '../../parts/Die.svelte'
  import type { InPlay } from '../screens'

  const { game, position }: InPlay<DiceState> = $props()

  const latest = $derived(game.recent.filter(({ moves }) => moves.length).at(-1))
  const dice = $derived(latest?.moves.find((move) => move.type === 'roll')?.dice ?? [])
  const scoring = $derived(markDice(dice, scoreRoll(position.rules, dice).scoring))
  const doubts = $derived(game.questions.filter(({ seq }) => seq === latest?.seq))
  const bust = $derived(
    dice.length > 0 && position.phase === 'roll' && position.turns.at(-1)?.outcome === 'bust'
      ? position.turns.at(-1)
      : undefined
  )

  const instruction = $derived.by(() => {
    if (position.phase === 'roll-off') return 'Roll-off: throw all six'
    if (position.phase === 'roll') return `Throw ${diceCount(diceToThrow(position))}`
    if (allDiceScore(position))
      return position.rules.mustRollOn ? 'All six score: throw them again' : 'All six score: stick, or throw them again'
    const short = minimumToStick(position) - atRisk(position)
    return short > 0 ? `${points(short)} more before you can stick` : 'Stick, or keep and throw on'
  })
  const toLead = $derived.by(() => {
    const rivals = position.players
      .filter(({ name, left }) => name !== position.next && !left)
      .map(({ score }) => score)
    return Math.max(0, ...rivals) - currentPlayer(position).score
  })
</script>

<section class={['panel turn', { compact: doubts.length || game.notice }]} aria-label="This turn">
  {#if bust && !doubts.length}
    <div class="bust" role="alert">
      <strong class="display">{bustName(position.game)}!</strong>
      <span class="clipped">{bust.player} {bust.points ? `loses ${points(bust.points)}` : 'scores nothing'}</span>
    </div>
  {/if}
  <div class="headline">
    <div class="grow">
      <h1 class={{ long: position.next.length > 11 }} title={position.next}>
        {bust && doubts.length ? bust.player : position.next}
      </h1>
      <p>{bust && doubts.length ? 'Answer the question to settle this roll' : instruction}</p>
      {#if position.lastTurns}
        <p class="last">Last turn: {toLead >= 0 ? `more than ${points(toLead)} takes the lead` : 'in the lead'}</p>
      {/if}
    </div>
    {#if position.phase !== 'roll-off' && !bust}
      <p class="risk">
        <output aria-label="Points at risk">{points(atRisk(position))}{doubts.length ? '?' : ''}</output>
        <span class="quiet">at risk</span>
      </p>
    {/if}
  </div>
  <div class="dice" role="group" aria-label="The roll">
    {#each dice as face, index (index)}
      {const doubtful = $derived(doubts.some(({ piece }) => piece === index))}
      <button
        class={['piece', { scores: scoring[index] }]}
        aria-label="{faceName(face)}{scoring[index] ? ', scores' : ''}{doubtful ? ', doubtful' : ''}"
        onclick={() => (corrections.picking = latest && { ...latest, index })}
      >
        <Die {face} size={doubts.length || game.notice || bust ? 3.4 : 5.2} />
        <small>{doubtful ? 'unsure' : scoring[index] ? 'scores' : '\u00a0'}</small>
      </button>
    {/each}
  </div>
  {#if position.accrued}
    <div class="row kept" role="group" aria-label="Kept dice">
      <span class="quiet">Kept, {points(position.accrued)}</span>
      {#each position.kept as face, index (index)}<Die {face} size={2.2} />{/each}
    </div>
  {/if}
</section>

<style>
  .turn {
    flex: 1 0 auto;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.4rem;
    padding: 0.9rem 1.2rem;
  }
  .headline {
    display: flex;
    gap: 1rem;
    font-size: 1.2rem;
  }
  h1 {
    font-size: 3.6rem;
  }
  h1.long {
    font-size: 2rem;
  }
  .last {
    color: var(--accent);
    font-weight: 700;
  }
  .risk {
    flex: none;
    text-align: right;
  }
  output {
    display: block;
    font-size: 5.2rem;
    font-weight: 800;
    line-height: 0.95;
    color: var(--accent);
  }
  .compact :is(h1, output) {
    font-size: 2.5rem;
  }
  .dice {
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    padding-top: 0.6rem;
    border-radius: 0.8rem;
    background: radial-gradient(#1d6647, #10402d);
  }
  .dice small {
    color: #fff;
  }
  .dice .scores {
    translate: 0 -0.4rem;
  }
  .scores small {
    color: var(--gold);
  }
  .scores :global(svg) {
    filter: drop-shadow(0 0 0.35rem var(--gold));
  }
  .kept {
    gap: 0.3rem;
  }
  .bust {
    display: flex;
    flex-direction: column;
    text-align: center;
    padding: 0.4rem 1rem 0.6rem;
    border-radius: 0.8rem;
    font-size: 1.3rem;
    color: #fff;
    background: var(--bust);
    animation: land 0.25s ease-out;
  }
  .bust strong {
    font-size: 4.4rem;
  }
  @keyframes land {
    from {
      scale: 0.85;
    }
  }
</style>
