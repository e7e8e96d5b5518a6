export const PHONE_HANDLERS = {}
