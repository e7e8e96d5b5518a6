<script lang="ts">
  const { names, onchange }: { names: string[]; onchange: (name: string | undefined) => void } = $props()

  const KEY = 'player'

  /** A browser may forbid storage, and then the name is only not remembered. */
  function withStorage<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(localStorage)
    } catch {
      return undefined
    }
  }

  let chosen = $state(withStorage((storage) => storage.getItem(KEY)) ?? '')
  const me = $derived(names.find((name) => name === chosen))
  $effect(() => onchange(me))

  function choose(name: string): void {
    chosen = name
    withStorage((storage) => storage.setItem(KEY, name))
  }
</script>

<label class="row">
  I am
  <select class="grow" value={me ?? ''} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    <option value="">playing for everyone</option>
    {#each names as name (name)}<option value={name}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    padding-left: 0.5rem;
    white-space: nowrap;
  }
</style>
