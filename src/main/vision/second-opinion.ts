import { hasDoubtfulMark, SURELY_PRESENT, UNCLEAR, type Verdict, wasPlainlyLocated } from './verdict'

/** Where both are sure of a face, the second opinion is the likelier. */
const SECOND_SAY = 0.6

/** Highlighting hides a die's outline, so it takes the locator too to show that plain pips are a die's. */
function withItsPips(verdict: Verdict, second: Verdict): Verdict {
  if (verdict.doubt !== 'presence' || hasDoubtfulMark(second) || !wasPlainlyLocated(verdict)) return verdict
  const doubt = verdict.unclear > UNCLEAR ? 'unclear' : hasDoubtfulMark(verdict) ? 'mark' : undefined
  return { ...verdict, presence: SURELY_PRESENT, doubt }
}

function withItsFace(verdict: Verdict, second: Verdict): Verdict {
  const { chances, ranked, confidence } = second
  const doubt = verdict.doubt === 'mark' && !hasDoubtfulMark(second) ? undefined : verdict.doubt
  return { ...verdict, chances, ranked, confidence, doubt }
}

function inDispute(verdict: Verdict, second: Verdict): Verdict {
  const chanceOf = (face: string): number =>
    SECOND_SAY * (second.chances[face] ?? 0) + (1 - SECOND_SAY) * (verdict.chances[face] ?? 0)
  return {
    ...verdict,
    chances: Object.fromEntries(second.ranked.map((face) => [face, chanceOf(face)])),
    ranked: [...second.ranked].sort((a, b) => chanceOf(b) - chanceOf(a)),
    confidence: Math.max(...second.ranked.map(chanceOf)),
    doubt: verdict.doubt ?? 'mark'
  }
}

/** A doubtful face gives way to a likelier one, and two sure faces make a question. A cocked die stays in doubt. */
export function withSecondOpinion(first: Verdict, second: Verdict | undefined): Verdict {
  if (!second) return first
  const verdict = withItsPips(first, second)
  if (hasDoubtfulMark(verdict)) return second.confidence > verdict.confidence ? withItsFace(verdict, second) : verdict
  return hasDoubtfulMark(second) || second.ranked[0] === verdict.ranked[0] ? verdict : inDispute(verdict, second)
}
