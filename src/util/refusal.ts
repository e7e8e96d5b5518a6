/** An error whose message is written for the player. Whatever was refused has changed nothing. */
export class Refusal extends Error {
  override name = 'Refusal'
  constructor(
    readonly code: string,
    message: string
  ) {
    super(message)
  }
}

export function refuse(code: string, message: string): never {
  throw new Refusal(code, message)
}

/** The result, or the refusal in its place. Any other error is a fault, and is thrown on. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
