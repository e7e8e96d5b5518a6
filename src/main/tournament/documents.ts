/** The names that a tournament's records are stored under. Data files hold them, so they never change. */
export const DOCUMENTS = { tournament: 'event', messaging: 'desk', server: 'venue', tableClient: 'station' } as const
