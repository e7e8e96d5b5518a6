<script lang="ts">
  import { LONGEST_NAME, nameKey, tidyName } from '../../../core/names'
  import type { Tournament } from '../../../core/tournament/model'
  import { MOST_ROSTER_BYTES, parseRoster } from '../../../core/tournament/roster'
  import { decodeText } from '../../../util/text'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { withFile } from '../../lib/files'
  import FileButton from '../../parts/FileButton.svelte'

  const { players }: { players: Tournament['players'] } = $props()
  let typed = $state('')
  let queried = $state<{ name: string; other: string }[]>([])

  async function enter(text: string): Promise<void> {
    const { names, duplicates } = parseRoster(text)
    const known = new Set(players.map(({ name }) => nameKey(name)))
    await app.host.direct({ type: 'enter', names: names.filter((name) => !known.has(nameKey(name))) })
    const again = [...names.filter((name) => known.has(nameKey(name))), ...duplicates.map(({ name }) => name)]
    queried.push(...again.map((name) => ({ name, other: `${name} 2` })))
  }

  async function enterTyped(): Promise<void> {
    if (await app.ask(() => enter(typed))) typed = ''
  }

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
      <FileButton
        label="Import a CSV file"
        onfile={(file) => app.ask(() => withFile(file, MOST_ROSTER_BYTES, (bytes) => enter(decodeText(bytes))))}
      />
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
          <tr>
            <th scope="row" class={{ quiet: withdrawn }}>{name}</th>
            <td class="number">
              <button
                aria-label="{name} {withdrawn ? 'returns' : 'withdraws'}"
                onclick={() =>
                  app.ask((host) => host.direct({ type: withdrawn ? 'return' : 'withdraw', player: name }))}
              >
                {withdrawn ? 'Return' : 'Withdraw'}
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  td button {
    padding-block: 0;
    overflow-wrap: normal;
  }
</style>
