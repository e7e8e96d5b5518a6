<script lang="ts">
  /** Each step is a screen of the phone, and the words to tap on it. */
  const { system, steps }: { system: string; steps: string[] } = $props()
</script>

<figure class="stack">
  <figcaption><b>{system}</b></figcaption>
  <ol>
    {#each steps as words, index (words)}
      <li>
        <svg viewBox="0 0 80 62" aria-hidden="true">
          <rect x="28" y="1" width="24" height="4" rx="2" fill="#222" />
          {#if index === steps.length - 1}
            <rect x="27" y="17" width="26" height="18" rx="4" fill="#2f6db5" />
            <circle cx="40" cy="26" r="5.5" fill="#fff" />
          {:else}
            <path d="M40 13 53 36H27z" fill="#c5221f" stroke="#c5221f" stroke-width="3" stroke-linejoin="round" />
            <path d="M40 20V28M40 32.5v.1" stroke="#fff" stroke-width="2.6" stroke-linecap="round" />
          {/if}
          <path d="M14 46H66M20 54H60" stroke="#c4c7cc" stroke-width="3.5" stroke-linecap="round" />
        </svg>
        <span><span class="unseen">Tap</span> {words}</span>
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    gap: 0.3rem;
  }
  ol {
    display: flex;
    gap: 0.4rem;
    padding: 0;
    list-style: none;
    counter-reset: step;
  }
  li {
    position: relative;
    flex: none;
    width: 6rem;
    min-height: 9rem;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 0.2rem 0.2rem 0.7rem;
    border: 3px solid #59625e;
    border-radius: 0.9rem;
    background: #fff;
    counter-increment: step;
  }
  li::before {
    content: counter(step);
    position: absolute;
    top: 0.4rem;
    left: 0.4rem;
    font-weight: 700;
    color: #333;
  }
  li > span {
    padding: 0.25rem 0;
    border: 2px solid var(--gold);
    border-radius: 0.6rem;
    font-size: 0.75rem;
    overflow-wrap: normal;
    line-height: 1.15;
    font-weight: 700;
    text-align: center;
    color: #1553b7;
  }
</style>
