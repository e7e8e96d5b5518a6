<script lang="ts">
  import { roundsLeft, type SquatSetup, startSquat } from '../../../games/diddly-squat/rules'
  import { attempt, Refusal } from '../../../util/refusal'
  import { counted } from '../../../util/words'

  const { setup }: { setup: SquatSetup } = $props()

  const opening = $derived(attempt(() => startSquat(setup)))
</script>

{#if opening instanceof Refusal}
  <p class="bad">{opening.message}</p>
{:else}
  <p class="quiet">
    {counted(opening.players[0]?.chips ?? 0, 'chip')} each, and up to {counted(roundsLeft(opening), 'round')}.
  </p>
  {#if roundsLeft(opening) === 1}<p class="bad" role="alert">
      With nine or more players the cards last for only one round.
    </p>{/if}
{/if}
