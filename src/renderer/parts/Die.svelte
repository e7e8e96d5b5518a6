<script lang="ts">
  import { faceName } from '../../core/pieces'

  /** A `size` that is a number is in rem. */
  const { face, size = 3 }: { face?: string; size?: number | string } = $props()

  const PIPS: Record<string, number[]> = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8]
  }
  const INKS: Record<string, string> = {
    $: '#5d6673',
    G: '#b86a00',
    R: '#c4201f',
    Eg: '#12803b',
    Eb: '#16181a',
    D: '#1d4fc4'
  }
</script>

<svg
  viewBox="0 0 60 60"
  role="img"
  aria-label={face ? faceName(face) : 'no die yet'}
  style:width={typeof size === 'number' ? `${size}rem` : size}
>
  {#if !face}
    <rect x="3" y="3" width="54" height="54" rx="11" fill="none" stroke="var(--quiet)" stroke-dasharray="5 5" />
  {:else}
    <rect x="2" y="4" width="56" height="55" rx="12" fill="#b9b09a" />
    <rect x="2" y="1" width="56" height="54" rx="12" fill="#fffbf0" stroke="#b9b09a" />
    {#each PIPS[face] ?? [] as pip (pip)}
      <circle cx={16 + (pip % 3) * 14} cy={14 + Math.floor(pip / 3) * 14} r="5.2" fill="#16181a" />
    {:else}
      <!-- The two Es differ in more than colour: the green one has a ring, the black one is reversed out of a square. -->
      {#if face === 'Eg'}<circle cx="30" cy="28" r="22" fill="none" stroke={INKS.Eg} stroke-width="3" />{/if}
      {#if face === 'Eb'}<rect x="10" y="8" width="40" height="40" rx="4" fill={INKS.Eb} />{/if}
      <text
        x="30"
        y={face.length > 1 ? 39.5 : 42}
        font-size={face.length > 1 ? 32 : 40}
        fill={face === 'Eb' ? '#fff' : INKS[face]}
      >
        {face[0]}
      </text>
    {/each}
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
