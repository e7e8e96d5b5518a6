import { HOW_IT_IS_SCORED } from '../../core/tournament/standings'
import { roundTitle } from '../../core/tournament/tournament'
import type { DirectorView } from '../../protocol/tournament'
import { points } from '../../util/words'
import { type Html, html } from './html'

export const BOARD_SCRIPT = `const live = new EventSource('/live')
live.onmessage = ({ data }) => {
  document.querySelector('main').innerHTML = JSON.parse(data)
  document.querySelector('footer').hidden = true
}
live.onerror = () => (document.querySelector('footer').hidden = false)`

export const BOARD_STYLE = `
body { margin: 0; padding: 1rem; font: clamp(15px, 1.3vw, 30px)/1.35 system-ui, sans-serif; color: #f6f2e6; background: #0c1d17; overflow-wrap: anywhere }
h1, h2, h3 { margin: 0 0 .4em; font-family: Georgia, serif } h1 { color: #f2c14e } small, thead { color: #a9c2b6 }
.halves { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr)) }
.tables { display: grid; gap: .7rem; grid-template-columns: repeat(auto-fill, minmax(13em, 1fr)) }
article { padding: .7em; border-radius: .7em; background: #142c23 } table { width: 100%; border-collapse: collapse; margin-bottom: .4em }
th, td { padding: .2em .35em; border-bottom: 1px solid #33574a; text-align: left } thead { font-size: .8em; white-space: nowrap }
td { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums } thead td { font-weight: bold }
footer { position: fixed; inset: auto 0 0; padding: .6em; text-align: center; background: #b3261e }`

export function boardBody({ tournament, standings, live }: DirectorView): Html {
  const round = tournament.played.filter(({ began }) => began !== undefined).at(-1)
  const tables = round?.tables.map(({ players, game = '', result }, index) => {
    const scores = result?.scores ?? live[game]?.scores
    const rows = players.map(
      (name, seat) =>
        html`<tr>
          <th scope="row">${name}</th>
          <td>${scores?.[seat]?.toLocaleString('en') ?? '–'}</td>
        </tr>`
    )
    return html`<article aria-label="Table ${index + 1}">
      <h3>Table ${index + 1}</h3>
      <table>
        ${rows}
      </table>
      <small>${result ? 'Finished' : live[game]?.status}</small>
    </article>`
  })
  const rows = standings.map(
    (row) =>
      html`<tr>
        <td>${row.rank}</td>
        <th scope="row">${row.name}${row.withdrawn && ' (withdrawn)'}</th>
        <td><b>${row.points}</b></td>
        <td>${row.wins}</td>
        <td>${row.opposition}</td>
        <td>${points(row.score)}</td>
      </tr>`
  )
  return html`<h1>${tournament.name}</h1>
    <div class="halves">
      <section>
        <h2>${round ? roundTitle(tournament, tournament.played.indexOf(round)) : 'Not yet begun'}</h2>
        <div class="tables">${tables}</div>
        ${round?.byes.length ? html`<p>Bye: ${round.byes.join(', ')}</p>` : undefined}
      </section>
      <section>
        <h2>Standings</h2>
        <table aria-label="Standings">
          <thead>
            <tr>
              <td>#</td>
              <th scope="col">Player</th>
              <td>Points</td>
              <td>Wins</td>
              <td>Opp.</td>
              <td>Score</td>
            </tr>
          </thead>
          ${rows}
        </table>
        <small>${HOW_IT_IS_SCORED}</small>
      </section>
    </div>`
}

export const boardPage = (view: DirectorView): string =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${view.tournament.name}</title>
      <link rel="stylesheet" href="/board.css" />
      <main>${boardBody(view)}</main>
      <footer hidden>Out of touch with the director. These scores may be old.</footer>
      <script src="/board.js"></script>
    </html>`.text
