<script lang="ts">
  import type { DiceState } from '../../../games/greed/state'
  import { itemAt } from '../../../util/lists'
  import { points } from '../../../util/words'
  import Sheet from '../../screens/game/Sheet.svelte'

  const { position }: { position: DiceState } = $props()
  const playing = $derived(position.phase !== 'over')
  const rows = $derived(
    position.players.map(({ name, score, left }) => ({
      name,
      score: points(score),
      current: playing && name === position.next,
      out: left
    }))
  )
  const opening = $derived(
    playing && position.rules.opening && position.players.some(({ onBoard, left }) => !onBoard && !left)
      ? ` · anyone on 0 needs ${points(position.rules.opening)} to get on the board`
      : ''
  )
  const caption = $derived(
    position.lastTurns && playing
      ? 'Last round: the highest total wins'
      : `Playing to ${points(position.rules.target)}${opening}`
  )
</script>

<Sheet label="Score sheet" {caption} {rows}>
  {#snippet detail(index)}
    {const { name, onBoard, left } = $derived(itemAt(position.players, index))}
    {const rollOff = $derived(position.rollOff.thrown.find(({ player }) => player === name))}
    {#if rollOff && !position.rolls.length}<span>rolled {points(rollOff.points)}</span>{/if}
    {#each position.turns.filter(({ player }) => player === name).slice(-4) as turn, at (at)}
      <span class={['when-roomy', { bad: turn.outcome !== 'stick' }]}>
        {turn.outcome === 'stick' ? `+${points(turn.points)}` : turn.outcome}
      </span>
    {/each}
    {#if !onBoard && !left && position.rules.opening && position.phase !== 'roll-off'}<i class="when-few">
        not on the board
      </i>{/if}
  {/snippet}
</Sheet>
