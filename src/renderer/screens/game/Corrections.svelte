<script lang="ts">
  import type { GameView } from '../../../protocol/view'
  import { corrections } from '../../lib/corrections.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Effects from './Effects.svelte'
  import PiecePicker from './PiecePicker.svelte'
  import RulingDialog from './RulingDialog.svelte'

  const { game }: { game: GameView } = $props()
</script>

{#if corrections.picking}<PiecePicker {game} picking={corrections.picking} />{/if}
{#if corrections.ruling}<RulingDialog ruling={corrections.ruling} winners={game.state.winners} />{/if}
{#if corrections.undoing}
  <Dialog title="Undo in a finished game?" onclose={() => (corrections.undoing = undefined)}>
    <Effects effects={corrections.undoing} winners={game.state.winners} />
    <p class="quiet">The game gets a new fingerprint. {game.fingerprint} can still be checked in its timeline.</p>
    <button class="danger" onclick={() => corrections.undo(true)}>Undo it</button>
  </Dialog>
{/if}
