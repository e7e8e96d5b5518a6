<script lang="ts">
  import { ruleSet } from '../../../games/greed/rule-sets'
  import { type Game, GAME_TITLES, GAMES } from '../../../core/game'
  import type { PieceKind } from '../../../core/pieces'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import { openGame, startGame } from '../../lib/opening'
  import Piece from '../../parts/Piece.svelte'

  const dice = (...faces: string[]): [PieceKind, string][] => faces.map((face) => ['die', face])
  const BOXES: Record<Game, { pitch: string; pieces: [PieceKind, string][] }> = {
    greed: { pitch: 'Six letter dice. Stick, or risk it all.', pieces: dice('$', 'G', 'R', 'Eg', 'Eb', 'D') },
    farkle: { pitch: 'The same nerve, with any six dice.', pieces: dice('1', '5', '3', '3', '3') },
    'diddly-squat': {
      pitch: 'Cards, a die and chips. Nothing wins.',
      pieces: [
        ['yellow', '3'],
        ['yellow', '30'],
        ['die', '4'],
        ['blue', '12']
      ]
    }
  }
  const unfinished = $derived(app.view!.unfinished)

  const demo = (): Promise<boolean> =>
    startGame(
      {
        game: 'greed',
        players: ['Player 1', 'Player 2'],
        rules: { ...ruleSet('greed'), target: 1000 },
        rollOff: false
      },
      true
    )
</script>

<div class="page stack home">
  <div class="welcome">
    <h1>You roll. It keeps score.</h1>
    <p class="quiet">
      Point a camera at the table and play. Croupier asks when it is unsure, and nothing leaves this computer.
    </p>
  </div>
  {#if unfinished}
    <section class="panel row resume">
      <div class="grow">
        <h2>{GAME_TITLES[unfinished.game]}, begun {when(unfinished.started)}</h2>
        <p class="quiet clipped">
          {unfinished.players.map(({ name, score }) => `${name} ${points(score)}`).join(' · ')}
        </p>
      </div>
      <button class="primary large" onclick={() => openGame(unfinished.key, 'game')}>Resume</button>
    </section>
  {/if}
  <div class="boxes">
    {#each GAMES as game (game)}
      <button
        class="panel box"
        aria-label="Play {GAME_TITLES[game]}"
        onclick={() => app.go({ name: 'new-game', game })}
      >
        <span class="pieces">
          {#each BOXES[game].pieces as [kind, value], index (index)}
            <span style:rotate="{((index * 7) % 5) * 5 - 10}deg"><Piece {kind} {value} size={3} /></span>
          {/each}
        </span>
        <span class="display title">{GAME_TITLES[game]}</span>
        <span class="quiet">{BOXES[game].pitch}</span>
      </button>
    {/each}
  </div>
  <div class="row extras">
    <button class={['large', { primary: !unfinished }]} onclick={demo}>Watch the demo</button>
    <button class="large" onclick={() => app.go({ name: 'read' })}>Check a roll or a photo</button>
    <button class="large" onclick={() => app.go({ name: 'teach' })}>Teach it my set</button>
  </div>
</div>

<style>
  .home {
    min-height: 100%;
    justify-content: center;
    gap: 1.5rem;
  }
  .welcome {
    text-align: center;
  }
  h1 {
    font-size: 3.2rem;
    margin-bottom: 0.5rem;
  }
  .resume {
    border-color: var(--accent);
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr));
    gap: 1rem;
  }
  .box {
    flex-direction: column;
    padding: 0 0 1.2rem;
    overflow: hidden;
    font-weight: 400;
  }
  .pieces {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    width: 100%;
    height: 8.5rem;
    margin-bottom: 0.5rem;
    background: radial-gradient(#22724f, #124531);
  }
  .title {
    font-size: 1.8rem;
    font-weight: 700;
  }
  .extras {
    justify-content: center;
  }
</style>
