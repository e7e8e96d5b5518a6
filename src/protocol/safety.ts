/** What the window may ask of the host about backups, moving house and problem reports. */
export const SAFETY_CALLS = {}
export type SafetyReplies = Record<never, never>
export type SafetyInView = Record<never, never>
