/** How often an event stream shows a phone that its link is up. */
export const HEARTBEAT_MS = 2000
