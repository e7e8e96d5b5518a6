<script lang="ts">
  import { LONGEST_NAME, nameKey, tidyName } from '../../../core/names'
  import type { Tournament } from '../../../core/tournament/model'
  import {
    listInSheets,
    listInText,
    MOST_ROSTER_BYTES,
    type PlayerList,
    type Roster,
    rosterOf
  } from '../../../core/tournament/roster'
  import { decodeRoster, isWorkbook } from '../../../core/tournament/roster-rows'
  import { begunRounds, seatedIn } from '../../../core/tournament/tables'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { withFile } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'
  import Entrant from './Entrant.svelte'
  import ListPreview from './ListPreview.svelte'

  const { tournament }: { tournament: Tournament } = $props()
  const { players } = $derived(tournament)
  const played = $derived(new Set(begunRounds(tournament).flatMap(seatedIn)))
  let typed = $state('')
  let preview = $state.raw<{ list: PlayerList; typed: boolean }>()
  let queried = $state<{ name: string; other: string }[]>([])

  async function enter({ names, duplicates }: Roster, wasTyped: boolean): Promise<void> {
    const known = new Set(players.map(({ name }) => nameKey(name)))
    await app.host.direct({ type: 'enter', names: names.filter((name) => !known.has(nameKey(name))) })
    const again = [...names.filter((name) => known.has(nameKey(name))), ...duplicates.map(({ name }) => name)]
    queried.push(...again.map((name) => ({ name, other: `${name} 2` })))
    preview = undefined
    if (wasTyped) typed = ''
  }

  /** Names typed one a line go straight in. Anything else is shown first. */
  const enterTyped = (): Promise<boolean> =>
    app.ask(async () => {
      const list = listInText(typed)
      const [column] = list.columns
      const lines = typed.split('\n').filter((line) => line.trim())
      if (column && !list.doubt && column.entries.length === lines.length) await enter(rosterOf(column), true)
      else preview = { list, typed: true }
    })

  const open = (file: File): Promise<boolean> =>
    app.ask((host) =>
      withFile(file, MOST_ROSTER_BYTES, async (bytes) => {
        const list = isWorkbook(bytes) ? listInSheets(await host.readWorkbook(bytes)) : listInText(decodeRoster(bytes))
        preview = { list, typed: false }
      })
    )

  async function enterAsAnother(): Promise<void> {
    const [first] = queried
    if (first && (await app.ask((host) => host.direct({ type: 'enter', names: [tidyName(first.other)] }))))
      queried.shift()
  }
</script>

<div class="columns">
  <section class="panel stack">
    <label class="stack">
      <h2>Type or paste names, one a line</h2>
      <textarea rows="7" bind:value={typed}></textarea>
    </label>
    <div class="row">
      <button class="primary" disabled={!typed.trim()} onclick={enterTyped}>Enter these players</button>
      <FileButton label="Open a list or spreadsheet" onfile={open} />
    </div>
    {#if queried[0]}
      <div class="panel stack" role="alert">
        <p><b>{queried[0].name}</b> has already been entered. Is this the same person?</p>
        <div class="row">
          <button onclick={() => queried.shift()}>The same person</button>
          {#if queried.length > 1}<button onclick={() => (queried = [])}>
              So are the other {queried.length - 1}
            </button>{/if}
        </div>
        <div class="row">
          <input
            class="grow"
            aria-label="A name to tell them apart"
            maxlength={LONGEST_NAME}
            bind:value={queried[0].other}
          />
          <button onclick={enterAsAnother}>Someone else</button>
        </div>
      </div>
    {/if}
    <p class="quiet">A late entry is seated from the next round, or at once under Rounds.</p>
  </section>
  <section class="panel" aria-label="Entrants">
    <h2>{counted(players.filter(({ withdrawn }) => !withdrawn).length, 'player')}</h2>
    <table>
      <tbody>
        {#each players as { name, withdrawn } (name)}
          <Entrant {name} {withdrawn} hasPlayed={played.has(name)} />
        {/each}
      </tbody>
    </table>
  </section>
</div>
{#if preview}
  <ListPreview
    list={preview.list}
    onenter={(roster) => app.ask(() => enter(roster, preview?.typed ?? false))}
    onclose={() => (preview = undefined)}
  />
{/if}
