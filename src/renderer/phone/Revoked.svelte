<main class="page stack" role="alert">
  <img src="/icon.svg" alt="" />
  <h1>This code is no longer in use</h1>
  <p class="quiet">Scan the new one, under Phones on the computer.</p>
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
