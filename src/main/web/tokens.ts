import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'

/** 128 random bits, fit for a path. */
export const newToken = (): string => randomBytes(16).toString('base64url')

const digest = (token: string): Buffer => createHash('sha256').update(token).digest()

/** Takes as long however much of the token is right. */
export const sameToken = (given: string, known: string): boolean => timingSafeEqual(digest(given), digest(known))
