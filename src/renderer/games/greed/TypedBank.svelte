<script lang="ts">
  import { bustName } from '../../../games/greed/describe'
  import type { DiceState } from '../../../games/greed/state'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Keypad from '../../parts/Keypad.svelte'

  const { position }: { position: DiceState } = $props()
  // The points are for one player's turn, so the keypad closes if the camera or a phone ends it first.
  const turn = $derived(`${position.next} ${position.turns.length}`)
  let digits = $derived<string | undefined>((void turn, undefined))

  async function bank(amount: number): Promise<void> {
    if (await app.play({ type: 'bank', points: amount })) digits = undefined
  }
</script>

<button aria-keyshortcuts="K" onclick={() => (digits = '')}>Type points <kbd aria-hidden="true">K</kbd></button>
{#if digits !== undefined}
  <Dialog title="{position.next}'s turn" onclose={() => (digits = undefined)}>
    <Keypad label="Points for the turn" bind:digits={() => digits ?? '', (typed) => (digits = typed)} />
    <div class="row">
      <button class="large danger" onclick={() => bank(0)}>{bustName(position.game)}</button>
      <button
        class="large primary grow"
        aria-keyshortcuts="Enter"
        disabled={!digits}
        onclick={() => bank(Number(digits))}
      >
        Bank {digits && points(Number(digits))} <kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
  </Dialog>
{/if}
