<script lang="ts">
  import { type Face, faceNames } from '../../../core/pieces'
  import { ALL_DICE, facesOf, stickWords } from '../../../games/greed/faces'
  import { advise, adviseOnOffer } from '../../../games/greed/coach'
  import { whyNoTakeOver } from '../../../games/greed/rules'
  import { atRisk, type DiceState, diceToThrow, whyNoStick } from '../../../games/greed/state'
  import { legalKeeps } from '../../../games/greed/score'
  import { range } from '../../../util/lists'
  import { diceCount, points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { digitKey } from '../../lib/keys'
  import Die from '../../parts/Die.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'
  import type { InPlay } from '../screens'
  import TypedBank from './TypedBank.svelte'

  const { game, position }: InPlay<DiceState> = $props()

  const step = $derived(game.news.count)
  let entered = $derived<Face[]>((void step, []))
  const coached = $derived(app.settings.coach && !game.seat)
  const advice = $derived(coached ? advise(position) : undefined)
  const onOffer = $derived(coached ? adviseOnOffer(position) : undefined)
  const words = $derived(stickWords(position.game))
  const forbidden = $derived(whyNoStick(position))

  function enter(face: Face): void {
    entered = [...entered, face]
    if (entered.length < diceToThrow(position)) return
    void app.play({ type: 'roll', dice: entered })
    entered = []
  }
</script>

<section class="panel stack" aria-label="Play by hand">
  {#if advice}
    <p class="good" role="note">
      <b>Coach:</b>
      {advice.stick ? `${words.verb}. Throwing` : `keep ${faceNames(advice.keep)}. Throwing`}
      {diceCount(advice.diceToThrow)} busts {(advice.bustChance * 100).toFixed(1)}% of the time, and is worth {points(
        Math.round(advice.worthOfRolling)
      )} on average.
    </p>
  {:else if onOffer}
    <p class="good" role="note">
      <b>Coach:</b> taking over is worth {points(Math.round(onOffer.takingOver))} on average, and throwing all six {points(
        Math.round(onOffer.afresh)
      )}.
    </p>
  {/if}
  {#if position.phase === 'choose'}
    <div class="row keeps">
      {#each legalKeeps(position.rules, position.roll) as { dice, points: value }, index (index)}
        <button
          aria-label="Keep {faceNames(dice)} for {points(value)}"
          aria-keyshortcuts={digitKey(index)}
          onclick={() => app.play({ type: 'keep', dice })}
        >
          {#if !index}Keep{/if}
          <span class="faces">
            {#each dice as face, at (at)}<Die {face} size={1.4} />{/each}
          </span>
          {points(value)}
          {#if digitKey(index)}<kbd>{digitKey(index)}</kbd>{/if}
        </button>
      {/each}
    </div>
  {:else}
    <div class="row entry">
      <PieceChoices
        kind="die"
        values={facesOf(position.game)}
        size={2.7}
        repeats
        onpick={(face) => enter(face as Face)}
      />
      <div class="grow"></div>
      <span class="faces" role="group" aria-label="Dice entered so far">
        {#each range(diceToThrow(position)) as index (index)}<Die face={entered[index]} size={1.6} />{/each}
      </span>
      <button
        aria-label="Take back the last die"
        aria-keyshortcuts="Backspace"
        data-repeats
        disabled={!entered.length}
        onclick={() => (entered = entered.slice(0, -1))}
      >
        ⌫
      </button>
    </div>
  {/if}
  <div class="row">
    {#if !forbidden}
      <button class="large grow primary main" aria-keyshortcuts="Space" onclick={() => app.play({ type: 'stick' })}>
        {words.button}
        {points(atRisk(position))} <kbd aria-hidden="true">Space</kbd>
      </button>
    {:else if position.phase === 'choose'}
      <p class="grow quiet main">{forbidden.message}</p>
    {:else if position.offer && !whyNoTakeOver(position)}
      <button class="large grow primary main" aria-keyshortcuts="O" onclick={() => app.play({ type: 'take' })}>
        Take over {points(position.offer.points)}, with {diceCount(ALL_DICE - position.offer.kept.length)}
        <kbd aria-hidden="true">O</kbd>
      </button>
    {:else}
      <p class="grow quiet main">
        {app.settings.cameraOn ? 'Throw, or tap in the faces.' : 'Tap in the faces that were thrown.'}
      </p>
    {/if}
    {#if position.phase !== 'roll-off'}<TypedBank {position} />{/if}
    {#if game.canGiveToNext}
      <button aria-keyshortcuts="N" onclick={() => app.ask((host) => host.giveToNextPlayer())}>
        That was the next player's <kbd aria-hidden="true">N</kbd>
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 0.7rem;
  }
  .main {
    flex-basis: 11rem;
  }
  .keeps {
    gap: 0.3rem;
  }
  .keeps button {
    padding: 0.3rem 0.5rem;
  }
  .faces {
    display: flex;
    gap: 2px;
  }
</style>
