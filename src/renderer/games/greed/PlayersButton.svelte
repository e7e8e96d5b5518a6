<script lang="ts">
  import { LONGEST_NAME, tidyName } from '../../../core/names'
  import type { DiceState } from '../../../games/greed/state'
  import { app } from '../../lib/app.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import type { InPlay } from '../screens'

  const { game, position }: InPlay<DiceState> = $props()
  let open = $state(false)
  let newcomer = $state('')

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (await app.play({ type: 'join', player: tidyName(newcomer) })) newcomer = ''
  }
</script>

<button aria-keyshortcuts="P" onclick={() => (open = true)}>Players <kbd aria-hidden="true">P</kbd></button>
{#if open}
  <Dialog title="Join or leave" onclose={() => (open = false)}>
    {#each position.players as { name, left } (name)}
      <div class="row">
        <b class="grow clipped">{name}</b>
        {#if name === position.next && position.phase !== 'roll-off'}<button
            onclick={() => app.play({ type: 'forfeit' })}
          >
            Give up this turn
          </button>{/if}
        <button
          aria-label="{name} {left ? 'comes back' : 'leaves'}"
          onclick={() => app.play({ type: left ? 'join' : 'leave', player: name })}
        >
          {left ? 'Come back' : 'Leave'}
        </button>
      </div>
    {/each}
    <!-- Nobody can join a table that a director has seated. -->
    {#if !game.seat}<form class="row" onsubmit={join}>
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
