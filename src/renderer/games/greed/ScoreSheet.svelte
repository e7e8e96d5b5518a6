<script lang="ts">
  import { atRisk, canWin, type DiceState, minimumFor } from '../../../games/greed/state'
  import { itemAt } from '../../../util/lists'
  import { points } from '../../../util/words'
  import Sheet from '../../screens/game/Sheet.svelte'

  const { position }: { position: DiceState } = $props()
  const playing = $derived(position.phase !== 'over')
  const finish = $derived(Math.max(position.rules.target, ...position.players.map(({ score }) => score)))
  const rows = $derived(
    position.players.map((player) => {
      const { name, score } = player
      const current = playing && name === position.next
      const hoped = score + (current ? atRisk(position) : 0)
      return {
        name,
        score: points(score),
        current,
        out: !canWin(player),
        reached: score / finish,
        hoped: hoped / finish
      }
    })
  )
  const first = $derived(minimumFor(position.rules, false))
  const hasOpening = $derived(playing && first > minimumFor(position.rules, true))
  const opening = $derived(
    hasOpening && position.players.some(({ onBoard, left }) => !onBoard && !left)
      ? ` · ${points(first)} to get on the board`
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
    {#if !onBoard && !left && hasOpening && position.phase !== 'roll-off'}<i>not on the board</i>{/if}
    <!-- Newest first, since the row runs from the right. -->
    {#each position.turns
      .filter(({ player }) => player === name)
      .slice(-4)
      .reverse() as turn, at (at)}
      <span class={{ bad: turn.outcome !== 'stick' }}>
        {turn.outcome === 'stick'
          ? `+${points(turn.points)}`
          : turn.penalty
            ? `−${points(turn.penalty)}`
            : turn.outcome}
      </span>
    {/each}
  {/snippet}
</Sheet>
