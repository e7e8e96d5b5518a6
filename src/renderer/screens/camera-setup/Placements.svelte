<script lang="ts">
  import ProppedPhone from '../pairing/ProppedPhone.svelte'

  const { onphone }: { onphone: () => void } = $props()
</script>

{#snippet table()}
  <path d="M5 92H195" stroke="var(--quiet)" stroke-width="3" stroke-linecap="round" />
  <rect x="118" y="81" width="9" height="9" rx="2" fill="var(--text)" />
  <rect x="134" y="81" width="9" height="9" rx="2" fill="var(--text)" />
{/snippet}

<div class="placements">
  <figure class="panel first">
    <ProppedPhone />
    <figcaption class="stack">
      <span>
        <b>Any phone</b>, over the edge of a pile of books. There is nothing to install, and it needs no internet.
      </span>
      <button class="primary large" onclick={onphone}>Use a phone</button>
    </figcaption>
  </figure>
  <figure class="panel">
    <svg viewBox="0 0 200 100" aria-hidden="true">
      <path d="M70 22 92 90H180z" class="view" />
      <rect x="14" y="62" width="60" height="28" rx="2" fill="#b3261e" />
      <path d="M74 59H26L68 19" class="thing" />
      <circle cx="68" cy="21" r="4" fill="var(--gold)" />
      {@render table()}
    </svg>
    <figcaption>
      <b>A laptop on the game box</b>, its lid tipped forward until the camera sees the table. The caller says the
      scores aloud.
    </figcaption>
  </figure>
  <figure class="panel">
    <svg viewBox="0 0 200 100" aria-hidden="true">
      <path d="M130 22 86 90H176z" class="view" />
      <path d="M20 88H52M36 88 52 30 118 10" class="thing" />
      <rect x="116" y="6" width="28" height="14" rx="5" fill="var(--text)" />
      <circle cx="130" cy="21" r="4" fill="var(--gold)" />
      {@render table()}
    </svg>
    <figcaption>
      <b>A USB camera on a lamp</b>, looking straight down from about 50 cm. This gives the best view.
    </figcaption>
  </figure>
</div>

<style>
  .placements {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 1rem;
  }
  .first {
    border-color: var(--accent);
  }
  .view {
    fill: var(--gold);
    opacity: 0.25;
  }
  .thing {
    fill: none;
    stroke: var(--text);
    stroke-width: 5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
