import { typedPlay, winnersInWords } from '../../core/describe'
import { type Game, gameOf, scoresOf, titleOf } from '../../core/game'
import { faceName } from '../../core/pieces'
import { printHeader } from '../../core/record/header'
import type { Evidence } from '../../protocol/events'
import type { TimelineEntry } from '../../protocol/view'
import { points } from '../../util/words'
import type { Session } from '../play/session'
import { type Html, html, page } from './html'

export type FindPhoto = (hash: string) => Uint8Array | undefined

const when = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })

function exhibit(evidence: Evidence | undefined, findPhoto: FindPhoto): Html | undefined {
  if (!evidence) return undefined
  const jpeg = evidence.photo && findPhoto(evidence.photo)
  const { dice, cards } = evidence.reading
  const pieces = [
    ...dice.map((die) => ({ ...die, name: faceName(die.face) })),
    ...cards.map((card) => ({ ...card, name: `${card.colour} ${card.number}` }))
  ]
  const read = pieces.map(
    ({ name, confidence, sure }) => `${name} (${Math.floor(confidence * 100)}%${sure ? '' : ', doubtful'})`
  )
  const photo = jpeg
    ? html`<img alt="The table" src="data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}" />`
    : html`<p>The photo is not stored.</p>`
  return html`<p>The camera read: ${read.join(', ')}</p>
    ${photo}`
}

function section(game: Game, entry: TimelineEntry, findPhoto: FindPhoto): Html {
  const corrections = entry.corrections.map(
    ({ time, moves, note, undone, evidence }) =>
      html`<p>
          ${evidence ? 'Read again' : 'Corrected'} ${when(time)}${undone && ' (undone)'}:
          ${typedPlay(game, moves)}${note && html`. Note: <q>${note}</q>`}
        </p>
        ${exhibit(evidence, findPhoto)}`
  )
  return html`<section>
    <h2>
      ${entry.accounts.map(({ headline }) => headline).join('. ')}${entry.status !== 'stands' && ` (${entry.status})`}
    </h2>
    <small
      >Event ${entry.seq + 1}, ${when(entry.time)}, ${entry.evidence ? 'seen by the camera' : 'entered by hand'}</small
    >
    <ul>
      ${entry.accounts.flatMap(({ working }) => working).map((line) => html`<li>${line}</li>`)}
    </ul>
    ${exhibit(entry.evidence, findPhoto)}
    ${corrections.length > 0 && html`<p>First recorded as: ${typedPlay(game, entry.first)}</p>`} ${corrections}
  </section>`
}

/** The whole game, or only the play `seq`, as one page with its photos inside. */
export function report(session: Session, fingerprint: string, findPhoto: FindPhoto, seq: number | null): string {
  const { record, state } = session
  const entries = session.timeline().entries.filter((entry) => seq === null || entry.seq === seq)
  return page(
    `${titleOf(state.game)}, ${when(record.started)}`,
    html`<p>${state.phase === 'over' ? winnersInWords(state.winners) : 'Not finished'}. Fingerprint ${fingerprint}.</p>
      <p><small>${printHeader(record.setup).slice(2).join('; ')}</small></p>
      <table>
        ${scoresOf(state).map(
          ([name, score]) =>
            html`<tr>
              <th>${name}</th>
              <td>${points(score)}</td>
            </tr>`
        )}
      </table>
      ${entries.map((entry) => section(gameOf(state), entry, findPhoto))}`
  )
}
