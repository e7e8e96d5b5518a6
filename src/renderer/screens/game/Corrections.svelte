<script lang="ts">
  import type { GameView } from '../../../protocol/view'
  import { corrections } from '../../lib/corrections.svelte'
  import PiecePicker from './PiecePicker.svelte'
  import RulingDialog from './RulingDialog.svelte'

  const { game }: { game: GameView } = $props()
</script>

{#if corrections.picking}<PiecePicker {game} picking={corrections.picking} />{/if}
{#if corrections.ruling}<RulingDialog {...corrections.ruling} winners={game.state.winners} />{/if}
