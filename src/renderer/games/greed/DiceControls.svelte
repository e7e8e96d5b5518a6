<script lang="ts">
  import { type Face, faceNames } from '../../../core/pieces'
  import { ALL_DICE, facesOf } from '../../../games/greed/faces'
  import { advise } from '../../../games/greed/coach'
  import { atRisk, type DiceState, diceToThrow, whyNoStick } from '../../../games/greed/state'
  import { legalKeeps } from '../../../games/greed/score'
  import { range } from '../../../util/lists'
  import { diceCount, points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { digitKey } from '../../lib/keys'
  import Die from '../../parts/Die.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'
  import type { InPlay } from '../screens'

  const { game, position }: InPlay<DiceState> = $props()

  const step = $derived(game.news.count)
  let entered = $derived<Face[]>((void step, []))
  const advice = $derived(app.settings.coach && !game.seat ? advise(position) : undefined)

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
      {advice.stick ? 'stick. Throwing' : `keep ${faceNames(advice.keep)}. Throwing`}
      {diceCount(advice.diceToThrow)} busts {(advice.bustChance * 100).toFixed(1)}% of the time, and is worth {points(
        Math.round(advice.worthOfRolling)
      )} on average.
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
      <PieceChoices kind="die" values={facesOf(position.game)} size={2.7} onpick={(face) => enter(face as Face)} />
      <div class="grow"></div>
      <span class="faces" role="group" aria-label="Dice entered so far">
        {#each range(diceToThrow(position)) as index (index)}<Die face={entered[index]} size={1.6} />{/each}
      </span>
      <button
        aria-label="Take back the last die"
        aria-keyshortcuts="Backspace"
        disabled={!entered.length}
        onclick={() => (entered = entered.slice(0, -1))}
      >
        ⌫
      </button>
    </div>
  {/if}
  <div class="row">
    {#if position.phase === 'choose'}
      <!-- Left enabled, so that pressing it says which rule forbids it. -->
      <button
        class={['large grow', { primary: !whyNoStick(position) }]}
        aria-keyshortcuts="Space"
        onclick={() => app.play({ type: 'stick' })}
      >
        Stick on {points(atRisk(position))} <kbd aria-hidden="true">Space</kbd>
      </button>
    {:else}
      <p class="grow quiet">
        {app.settings.cameraOn ? 'Throw, or tap in the faces.' : 'Tap in the faces that were thrown.'}
      </p>
    {/if}
    {#if position.phase !== 'roll-off' && (game.notice || position.rolls.at(-1)?.dice.length === ALL_DICE)}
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
