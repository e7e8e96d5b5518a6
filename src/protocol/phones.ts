/** What the window may ask of the host about phones, and what the host may send the window from one. */
export const PHONE_CALLS = {}
export type PhoneReplies = Record<never, never>
export const PHONE_WINDOW_CALLS = {}
export type PhoneWindowApi = Record<never, never>
export type PhonesInView = Record<never, never>
