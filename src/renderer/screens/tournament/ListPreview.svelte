<script lang="ts">
  import { type PlayerList, type Roster, rosterOf } from '../../../core/tournament/roster'
  import { itemAt } from '../../../util/lists'
  import { attempt, Refusal } from '../../../util/refusal'
  import { counted } from '../../../util/words'
  import Dialog from '../../parts/Dialog.svelte'

  const { list, onenter, onclose }: { list: PlayerList; onenter: (roster: Roster) => void; onclose: () => void } =
    $props()

  const MOST_SKIPPED_SHOWN = 20

  let chosen = $state(0)
  const column = $derived(itemAt(list.columns, chosen))
  const roster = $derived(attempt(() => rosterOf(column)))
</script>

<Dialog title="Who was found" {onclose}>
  {#if list.doubt}<p class="bad" role="alert">Check this choice. In the list, {list.doubt}</p>{/if}
  {#if list.columns.length > 1}
    <label class="row">
      Take the names from
      <select class="grow" bind:value={chosen}>
        {#each list.columns as { label, entries }, index (index)}
          <option value={index}>{label} ({entries[0]?.[1].slice(0, 30)}…)</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if roster instanceof Refusal}
    <p class="bad">{roster.message}</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must take the keyboard) -->
    <ol aria-label="Names found" tabindex="0">
      {#each roster.names as name (name)}<li>{name}</li>{/each}
    </ol>
    {#if roster.duplicates.length}
      <p>Listed again, which you will be asked about: {roster.duplicates.map(({ name }) => name).join(', ')}</p>
    {/if}
    {#if column.skipped.length}
      <p class="quiet">
        {counted(column.skipped.length, 'row')} left out:
        {column.skipped
          .slice(0, MOST_SKIPPED_SHOWN)
          .map(([row, text]) => `${text.slice(0, 40)} (row ${row})`)
          .join('; ')}
      </p>
    {/if}
    <button class="primary" onclick={() => onenter(roster)}>Enter {counted(roster.names.length, 'player')}</button>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0 2.5rem;
    max-height: 40vh;
    padding-left: 2.5rem;
    overflow-y: auto;
  }
</style>
