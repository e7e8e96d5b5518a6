<script lang="ts">
  import { ALL_GAMES, type GameName } from '../../core/game'
  import Choice from './Choice.svelte'

  const { value, onchange }: { value: GameName; onchange: (game: GameName) => void } = $props()
</script>

<Choice label="Game" options={ALL_GAMES.map(({ name, title }) => [name, title])} {value} {onchange} />
