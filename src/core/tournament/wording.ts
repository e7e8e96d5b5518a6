import { listed } from '../../util/words'

const MOST_NAMED = 6

/** For an event that is over. */
export function verdictOn(champions: readonly string[]): string {
  if (!champions.length) return 'The event is over.'
  if (champions.length > MOST_NAMED) return `The event is over. ${champions.length} players share first place.`
  return `The event is over. ${listed(champions)} ${champions.length > 1 ? 'are joint champions' : 'is the champion'}.`
}
