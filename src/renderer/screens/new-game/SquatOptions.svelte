<script lang="ts">
  import { MOST_CHIPS, roundsLeft, type SquatSetup, startSquat } from '../../../games/diddly-squat/rules'
  import { attempt, Refusal } from '../../../util/refusal'
  import { counted } from '../../../util/words'

  let { setup = $bindable(), players }: { setup: SquatSetup; players: string[] } = $props()

  const opening = $derived(attempt(() => startSquat({ ...setup, players })))
</script>

<label class="row">
  Chips in the box <input type="number" required min="2" max={MOST_CHIPS} bind:value={setup.chips} />
</label>
{#if opening instanceof Refusal}
  <p class="bad">{opening.message}</p>
{:else}
  <p class="quiet">
    {counted(opening.players[0]!.chips, 'chip')} each, and up to {counted(roundsLeft(opening), 'round')}.
  </p>
  {#if roundsLeft(opening) === 1}<p class="bad" role="alert">
      With nine or more players the cards last for only one round.
    </p>{/if}
{/if}
<label class="row">
  <input type="radio" value="call" bind:group={setup.mode} />
  <span><b>Call.</b> Each player finds an equation, and scores what they call.</span>
</label>
<label class="row">
  <input type="radio" value="speak" bind:group={setup.mode} />
  <span><b>Speak.</b> Each shown card scores the best it can make.</span>
</label>
<label class="row"><input type="checkbox" bind:checked={setup.fractions} /> House rule: allow fractions</label>
