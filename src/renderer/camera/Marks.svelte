<script lang="ts">
  import type { Mark } from '../../protocol/view'
  import { pieceName } from '../lib/marks'
  import Piece from '../parts/Piece.svelte'

  interface Props {
    marks: Mark[]
    /** Of the picture that the boxes are in. */
    size: { width: number; height: number }
    canPick?: (mark: Mark) => boolean
    onpick?: (mark: Mark) => void
  }
  const { marks, size, canPick = () => true, onpick }: Props = $props()
</script>

{#each marks as mark, index (index)}
  {const [x, y, width, height] = $derived(mark.box)}
  {const pickable = $derived(onpick && mark.kind !== 'chip' && canPick(mark))}
  <svelte:element
    this={pickable ? 'button' : 'div'}
    role={pickable ? undefined : 'img'}
    aria-label="{pieceName(mark)}{mark.sure ? '' : ', doubtful'}{pickable ? ': correct it' : ''}"
    class={[
      `mark ${mark.kind}`,
      { doubtful: !mark.sure, scoring: mark.scoring, idle: mark.idle, high: y < size.height * 0.12 }
    ]}
    style:left="{(100 * x) / size.width}%"
    style:top="{(100 * y) / size.height}%"
    style:width="{(100 * width) / size.width}%"
    style:height="{(100 * height) / size.height}%"
    onclick={pickable ? () => onpick?.(mark) : undefined}
  >
    <span class="tag" aria-hidden="true">
      {#if mark.kind !== 'chip'}<Piece kind={mark.kind} value={mark.value} size={1.6} />{:else if mark.value !== '1'}<b>
          {mark.value}
        </b>{/if}
      {#if !mark.sure}<b>?</b>{/if}
    </span>
  </svelte:element>
{/each}

<style>
  .mark {
    position: absolute;
    padding: 0;
    background: none;
    border: 2px solid #fff;
    border-radius: 0.4rem;
    box-shadow: 0 0 0 1px #0008;
  }
  .chip {
    border-radius: 50%;
  }
  .scoring {
    border: 3px solid var(--gold);
  }
  .doubtful {
    border: 3px dashed #ff9f43;
  }
  .idle {
    opacity: 0.6;
  }
  .tag {
    position: absolute;
    bottom: calc(100% + 4px);
    left: 50%;
    translate: -50%;
    display: flex;
    align-items: center;
    width: max-content;
  }
  .high .tag {
    bottom: auto;
    top: calc(100% + 4px);
  }
  b {
    background: #ff9f43;
    color: #000;
    border-radius: 1rem;
    padding: 0 0.4rem;
  }
</style>
