import type { GameRecord } from '../../protocol/events'
import type { EarlierFingerprint } from '../../protocol/view'
import { fingerprintOf, headerOf, link } from '../store/chain'

const MOST_LISTED = 20

/** The fingerprint before each event. Nothing is ever removed from a game, so each can still be checked. */
function fingerprintsOf(record: GameRecord): EarlierFingerprint[] {
  let hash = link('', headerOf(record))
  return record.events.map((event, seq) => {
    const fingerprint = fingerprintOf(hash)
    hash = link(hash, event)
    return { fingerprint, events: seq, until: event.time }
  })
}

/** Those that an undo or a ruling replaced, which are the ones that people will have noted. */
export const earlierFingerprints = (record: GameRecord): EarlierFingerprint[] =>
  fingerprintsOf(record)
    .filter(({ events: seq }) => {
      const event = record.events[seq]
      return event?.type === 'undo' || (event?.type === 'amend' && !event.evidence)
    })
    .slice(-MOST_LISTED)

export const tidyFingerprint = (typed: string): string =>
  fingerprintOf(typed.replace(/o/gi, '0').replace(/[^\da-f]/gi, ''))

export const findFingerprint = (record: GameRecord, typed: string): EarlierFingerprint | undefined =>
  fingerprintsOf(record).find(({ fingerprint }) => fingerprint === tidyFingerprint(typed))
