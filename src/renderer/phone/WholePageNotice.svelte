<script lang="ts">
  const { heading, hint, role }: { heading: string; hint?: string; role?: 'alert' } = $props()
</script>

<main class="page stack" {role}>
  <img src="/icon.svg" alt="" />
  <h1>{heading}</h1>
  {#if hint}<p class="quiet">{hint}</p>{/if}
</main>

<style>
  main {
    flex: 1;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  img {
    width: 5rem;
  }
</style>
