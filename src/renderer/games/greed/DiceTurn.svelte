<script lang="ts">
  import { namesOf } from '../../../core/names'
  import { bustName } from '../../../games/greed/describe'
  import { stickWords } from '../../../games/greed/faces'
  import { whyNoTakeOver } from '../../../games/greed/rules'
  import {
    allDiceScore,
    atRisk,
    currentPlayer,
    type DiceState,
    diceToThrow,
    minimumToStick,
    scoreToBeat
  } from '../../../games/greed/state'
  import { diceCount, listed, points } from '../../../util/words'
  import Die from '../../parts/Die.svelte'
  import PlayerHeading from '../../parts/PlayerHeading.svelte'
  import type { InPlay } from '../screens'
  import Felt from './Felt.svelte'
  import { bustInWords } from './words'

  const { game, position }: InPlay<DiceState> = $props()

  // A join, an adjustment or the call of time leaves the dice where they lie.
  const latest = $derived(
    game.recent.filter(({ moves }) => moves.some((move) => !('player' in move) && move.type !== 'time')).at(-1)
  )
  const ending = $derived(latest?.moves.at(-1))
  const doubts = $derived(game.questions.filter(({ seq }) => seq === latest?.seq))
  const bust = $derived(
    (ending?.type === 'roll' || ending?.type === 'bank') &&
      position.phase === 'roll' &&
      position.turns.at(-1)?.outcome === 'bust'
      ? position.turns.at(-1)
      : undefined
  )
  const player = $derived(bust && doubts.length ? bust.player : position.next)
  const risk = $derived(points(atRisk(position)) + (doubts.length ? '?' : ''))

  const instruction = $derived.by(() => {
    const { phase, rollOff, offer, rules } = position
    const { verb } = stickWords(position.game)
    if (phase === 'roll-off')
      return rollOff.tiedOn === undefined
        ? 'Roll-off: throw all six'
        : `A tie on ${points(rollOff.tiedOn)}: ${listed([...rollOff.thrown.map((one) => one.player), ...rollOff.waiting])} throw again`
    if (offer && !whyNoTakeOver(position)) return `Throw 6 dice, or take over ${points(offer.points)}`
    if (phase === 'roll') return `Throw ${diceCount(diceToThrow(position))}`
    if (allDiceScore(position) && rules.mustRollOn) return 'Throw all six again'
    const short = minimumToStick(position) - atRisk(position)
    return short > 0 ? `${points(short)} more before you can ${verb}` : `Throw on, or ${verb}`
  })
  const toLead = $derived(scoreToBeat(position) - currentPlayer(position).score)
</script>

<section class="panel turn" aria-label="This turn">
  <div class="inside">
    {#if bust && !doubts.length}
      {#key latest?.seq}
        <div class="moment bust" role="alert">
          <strong class="display">{bustName(position.game)}!</strong>
          <span>{bustInWords(bust)}</span>
        </div>
      {/key}
    {:else if position.phase === 'choose' && allDiceScore(position) && !doubts.length}
      {#key latest?.seq}<div class="moment all" role="status">
          <strong class="display">All six score!</strong>
        </div>{/key}
    {/if}
    <div class="headline">
      <div class="grow">
        <PlayerHeading name={player} seat={namesOf(position).indexOf(player)} />
        <p>{bust && doubts.length ? 'Answer the question to settle this roll' : instruction}</p>
        {#if position.lastTurns}
          <p class="last">Last turn: {toLead >= 0 ? `more than ${points(toLead)} takes the lead` : 'in the lead'}</p>
        {/if}
      </div>
      {#if position.phase !== 'roll-off' && !bust}
        <p class="risk">
          <output aria-label="Points at risk" style:--digits={Math.max(3, risk.length)}>{risk}</output>
          <span class="quiet">at risk</span>
        </p>
      {/if}
    </div>
    <Felt play={ending?.type === 'roll' ? latest : undefined} {position} doubtful={doubts.map(({ piece }) => piece)} />
    {#if position.accrued}
      <div class="row kept" role="group" aria-label="Kept dice">
        <span class="quiet">Kept, {points(position.accrued)}</span>
        {#each position.kept as face, index (index)}<Die {face} size="1.9em" />{/each}
      </div>
    {/if}
  </div>
</section>

<style>
  .turn {
    flex: 1 1 0;
    min-height: var(--turn-height, 13rem);
    padding: 0.7rem 1rem;
    container-type: size;
  }
  .inside {
    --largest: 3.3em;
    height: 100%;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    font-size: clamp(0.8rem, min(3.4cqw, 4.6cqh), 2.4rem);
    line-height: 1.25;
  }
  .headline {
    display: flex;
    gap: 0.6em;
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
    font-size: min(4.4em, 68cqw / var(--digits));
    font-weight: 800;
    line-height: 0.95;
    color: var(--accent);
  }
  .kept {
    gap: 0.25em;
  }
  .moment {
    display: flex;
    flex-direction: column;
    text-align: center;
    padding: 0.2em 0.6em 0.3em;
    border-radius: 0.8rem;
    animation: land 0.35s ease-out;
  }
  .moment strong {
    font-size: 3.2em;
  }
  .bust {
    color: #fff;
    background: var(--bust);
  }
  .all {
    font-size: 0.7em;
    color: #231a03;
    background: var(--gold);
    box-shadow: 0 0 1.5em var(--gold);
  }
  @keyframes land {
    from {
      scale: 0.7;
      rotate: -3deg;
    }
    70% {
      scale: 1.03;
    }
  }
</style>
