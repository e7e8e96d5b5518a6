<script lang="ts">
  import { LONGEST_NAME, tidyName } from '../../../core/names'
  import type { DiceState } from '../../../games/greed/state'
  import { hasHadLastTurn } from '../../../games/greed/turn-order'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Keypad from '../../parts/Keypad.svelte'
  import type { InPlay } from '../screens'

  const { game, position }: InPlay<DiceState> = $props()
  let open = $state(false)
  let newcomer = $state('')
  let adjusting = $state<{ player: string; digits: string }>()
  const seated = $derived(position.players.filter(({ left }) => !left).length)

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (await app.play({ type: 'join', player: tidyName(newcomer) })) newcomer = ''
  }

  async function adjust(sign: number): Promise<void> {
    if (
      adjusting &&
      (await app.play({ type: 'adjust', player: adjusting.player, points: sign * Number(adjusting.digits) }))
    )
      adjusting = undefined
  }

  const leavingLate = (name: string, score: number): string =>
    hasHadLastTurn(position, name)
      ? `${name} has had a last turn, so the score of ${points(score)} stands, and can still win.`
      : `This is the last round, and ${name} has a turn to finish. Someone who leaves now cannot win, even on ${points(score)}.`
</script>

<button aria-keyshortcuts="P" onclick={() => (open = true)}>Players <kbd aria-hidden="true">P</kbd></button>
{#if open}
  <Dialog title="Players" onclose={() => (open = false)}>
    {#each position.players as { name, left, score } (name)}
      <div class="row" role="group" aria-label={name}>
        <b class="grow">{name}: {points(score)}</b>
        {#if name === position.next && ['roll', 'choose'].includes(position.phase)}
          <button onclick={() => app.play({ type: 'forfeit' })}>Give up this turn</button>
        {/if}
        <button aria-label="Adjust {name}'s score" onclick={() => (adjusting = { player: name, digits: '' })}>
          Adjust
        </button>
        {#if position.phase !== 'over' && (left ? !position.lastTurns : seated > 1)}
          {#if position.lastTurns}
            <Confirm
              label="Leave"
              warning={leavingLate(name, score)}
              onconfirm={() => app.play({ type: 'leave', player: name })}
            />
          {:else}
            <button
              aria-label="{name} {left ? 'comes back' : 'leaves'}"
              onclick={() => app.play({ type: left ? 'join' : 'leave', player: name })}
            >
              {left ? 'Come back' : 'Leave'}
            </button>
          {/if}
        {/if}
      </div>
    {/each}
    <!-- Nobody can join a table that a director has seated. -->
    {#if !game.seat && !position.lastTurns}<form class="row" onsubmit={join}>
        <input
          class="grow"
          aria-label="New player"
          placeholder="New player"
          required
          maxlength={LONGEST_NAME}
          bind:value={newcomer}
        />
        <button class="primary">Join</button>
      </form>{/if}
  </Dialog>
{/if}
{#if adjusting}
  <Dialog title="Adjust {adjusting.player}'s score" onclose={() => (adjusting = undefined)}>
    <Keypad label="Points to add or take away" bind:digits={adjusting.digits} />
    <div class="row">
      <button class="large grow" aria-keyshortcuts="-" disabled={!Number(adjusting.digits)} onclick={() => adjust(-1)}>
        Take away
      </button>
      <button
        class="large grow primary"
        aria-keyshortcuts="+"
        disabled={!Number(adjusting.digits)}
        onclick={() => adjust(1)}
      >
        Add
      </button>
    </div>
  </Dialog>
{/if}
