<script lang="ts">
  import type { CardColour } from '../../core/pieces'

  const {
    colour,
    number,
    size = 3
  }: { colour: CardColour; number?: number | string; size?: number | string } = $props()
</script>

<svg
  viewBox="0 0 60 82"
  role="img"
  aria-label="{colour} {number ?? 'card to come'}"
  style:width={typeof size === 'number' ? `${size}rem` : size}
>
  {#if number === undefined}
    <rect x="2" y="2" width="56" height="78" rx="7" fill="none" stroke="var(--quiet)" stroke-dasharray="5 5" />
  {:else}
    <rect x="1" y="1" width="58" height="80" rx="7" fill="#fffbf0" stroke="#b9b09a" />
    <rect x="5" y="5" width="50" height="72" rx="4" fill={colour === 'yellow' ? '#f7cc35' : '#1f57c9'} />
    <text x="30" y="53" font-size="34" fill={colour === 'yellow' ? '#231a03' : '#fff'}>{number}</text>
    {#if [6, 9].includes(Number(number))}<rect
        x="20"
        y="58"
        width="20"
        height="3"
        fill={colour === 'yellow' ? '#231a03' : '#fff'}
      />{/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
