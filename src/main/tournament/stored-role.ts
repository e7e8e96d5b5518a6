import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Plan } from '../../core/tournament/model'
import { newTournament } from '../../core/tournament/tournament'
import type { Database } from '../store/database'
import { Document } from '../store/document'
import type { GameStore } from '../store/games'
import { DOCUMENTS, type Logged, TournamentLogs } from '../store/tournament-log'
import { readDocument, type Surroundings } from './surroundings'

/** The cards outlive an event, so that they can be printed once. */
export function forgetRole(database: Database): void {
  const { earlier, directing, messaging, server, tableClient } = DOCUMENTS
  database.transaction(() => {
    for (const name of [earlier, directing, messaging, server, tableClient]) Document.delete(database, name)
  })
}

export function storeAsDirected(database: Database, id: string): void {
  forgetRole(database)
  Document.create(database, DOCUMENTS.directing, { id })
}

export function storeNewTournament(database: Database, plan: Plan): void {
  newTournament(plan)
  const id = randomUUID()
  new TournamentLogs(database).append(id, [{ type: 'create', plan, time: Date.now() }])
  storeAsDirected(database, id)
}

/** Each step can be done again, so a crash part of the way loses nothing. */
function carryOver(database: Database, games: GameStore, surroundings: Surroundings): void {
  const logs = new TournamentLogs(database)
  const earlier = logs.earlier()
  if (earlier === 'damaged') return surroundings.damaged?.('The event that was being directed')
  if (!earlier) return
  for (const key of Object.values(earlier.keys)) games.setTournament(key, earlier.id)
  if (!logs.ids().includes(earlier.id)) logs.append(earlier.id, [earlier.opening])
  Document.create(database, DOCUMENTS.directing, { id: earlier.id })
  Document.delete(database, DOCUMENTS.earlier)
}

/** The event that this computer was directing when it last ran. */
export function directedEvent(database: Database, games: GameStore, surroundings: Surroundings): Logged | undefined {
  carryOver(database, games, surroundings)
  const what = 'The event that was being directed'
  const id = readDocument(database, DOCUMENTS.directing, z.object({ id: z.string() }), surroundings, what)?.value.id
  const logged = id === undefined ? undefined : new TournamentLogs(database).read(id)
  if (id !== undefined && !logged) surroundings.damaged?.(what)
  return logged?.tournament.ended ? undefined : logged
}
