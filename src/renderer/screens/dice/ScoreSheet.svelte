<script lang="ts">
  import type { DiceState } from '../../../rules/dice/game'
  import { points } from '../../../rules/words'
  import Sheet from '../game/Sheet.svelte'

  const { table }: { table: DiceState } = $props()
  const playing = $derived(table.phase !== 'over')
  const rows = $derived(
    table.players.map(({ name, score, left }) => ({
      name,
      score: points(score),
      current: playing && name === table.next,
      out: left
    }))
  )
  const opening = $derived(
    playing && table.rules.opening && table.players.some(({ onBoard, left }) => !onBoard && !left)
      ? ` · anyone on 0 needs ${points(table.rules.opening)} to get on the board`
      : ''
  )
  const caption = $derived(
    table.lastTurns && playing
      ? 'Last round: the highest total wins'
      : `Playing to ${points(table.rules.target)}${opening}`
  )
</script>

<Sheet label="Score sheet" {caption} {rows}>
  {#snippet detail(index)}
    {const { name, onBoard, left } = $derived(table.players[index]!)}
    {const rollOff = $derived(table.rollOff.thrown.find(({ player }) => player === name))}
    {#if rollOff && !table.rolls.length}<span>rolled {points(rollOff.points)}</span>{/if}
    {#each table.turns.filter(({ player }) => player === name).slice(-4) as turn, at (at)}
      <span class={['when-roomy', { bad: turn.outcome !== 'stick' }]}>
        {turn.outcome === 'stick' ? `+${points(turn.points)}` : turn.outcome}
      </span>
    {/each}
    {#if !onBoard && !left && table.rules.opening && table.phase !== 'roll-off'}<i class="when-few">
        not on the board
      </i>{/if}
  {/snippet}
</Sheet>
