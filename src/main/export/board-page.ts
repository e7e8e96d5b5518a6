import type { Round } from '../../core/tournament/model'
import { HOW_IT_IS_SCORED } from '../../core/tournament/standings'
import { begunRounds, endOfRound, isComplete, resultsIn, roundTitle } from '../../core/tournament/tables'
import { verdictOn } from '../../core/tournament/wording'
import type { DirectorView } from '../../protocol/tournament'
import { points } from '../../util/words'
import { type Html, html } from './html'

/** "Find my table" looks only in the latest round, whose names alone say where they sit. */
function roundSection({ tournament, live }: DirectorView, round: Round): Html {
  const at = tournament.played.indexOf(round)
  const [title, begun] = [roundTitle(tournament, at), round.began !== undefined]
  const named = (name: string, seat: string): Html =>
    round === tournament.played.at(-1) ? html`<span data-seat="${title}, ${seat}">${name}</span>` : html`${name}`
  const tables = round.tables.map(({ players, game = '', result, played }, index) => {
    const playing = live[game]?.life === 'seated' ? undefined : live[game]
    const scores = result?.scores ?? played?.scores ?? playing?.scores
    const rows = players.map(
      (name, seat) =>
        html`<tr>
          <th scope="row">${named(name, `table ${index + 1}`)}</th>
          <td>${begun && (scores?.[seat]?.toLocaleString('en') ?? '–')}</td>
        </tr>`
    )
    return (
      players.length > 0 &&
      html`<article aria-label="${begun ? 'Table' : 'Next at table'} ${index + 1}">
        <h3>Table ${index + 1}</h3>
        <table>
          ${rows}
        </table>
        <small>${result ? 'Finished' : live[game]?.status}</small>
      </article>`
    )
  })
  const { count, of } = resultsIn(round)
  const byes = round.byes.map((name, index) => [index ? ', ' : '', named(name, 'a bye')])
  return html`<h2>${begun ? html`${title} <small>${count} of ${of} in</small>` : `Next: ${title}`}</h2>
    <div class="tables">${tables}</div>
    ${byes.length > 0 && html`<p>Bye: ${byes}</p>`}`
}

export function boardBody(view: DirectorView): Html {
  const { tournament, standings, over, champions, problems } = view
  const [inPlay, last] = [begunRounds(tournament).at(-1), tournament.played.at(-1)]
  const shown = [...new Set([last, inPlay])].flatMap((round) => round ?? [])
  const endsAt = inPlay && !isComplete(inPlay) && !over && endOfRound(tournament, tournament.played.indexOf(inPlay))
  const inDoubt = problems.some(({ kind }) => kind === 'disagreement' || kind === 'missing-result')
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
  return html`<header ${tournament.ended !== undefined && 'data-ended'}>
      <h1>${tournament.name}</h1>
      ${endsAt && html`<b role="timer" aria-label="Time left" data-ends="${endsAt}"></b>`}
    </header>
    ${over && html`<p class="champion">${verdictOn(champions)}</p>`}
    <div class="halves">
      <section>
        ${shown.length ? shown.map((round) => roundSection(view, round)) : html`<h2>Not yet begun</h2>`}
      </section>
      <section>
        <h2>Standings ${inDoubt && html`<small>while the director checks a result</small>`}</h2>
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
      <search>
        <input type="search" aria-label="Find my table" placeholder="Find my table: type your name" />
        <p id="found" role="status"></p>
      </search>
      <main>${boardBody(view)}</main>
      <footer hidden>Out of touch with the director. These scores may be old.</footer>
      <script src="/board.js"></script>
    </html>`.text
