import { doubtOf, hasDoubtfulMark, SURELY_PRESENT, type Verdict, wasPlainlyLocated } from './verdict'

/** Where both are sure of a face, the second opinion is the likelier. */
const SECOND_SAY = 0.6

/** Highlighting hides a die's outline, so it takes the locator too to show that plain pips are a die's. */
function withItsPips(verdict: Verdict, second: Verdict): Verdict {
  if (verdict.doubt !== 'presence' || hasDoubtfulMark(second) || !wasPlainlyLocated(verdict)) return verdict
  return { ...verdict, presence: SURELY_PRESENT }
}

function inDispute(verdict: Verdict, second: Verdict): Verdict {
  const chanceOf = (face: string): number =>
    SECOND_SAY * (second.chances[face] ?? 0) + (1 - SECOND_SAY) * (verdict.chances[face] ?? 0)
  return {
    ...verdict,
    chances: Object.fromEntries(second.ranked.map((face) => [face, chanceOf(face)])),
    ranked: [...second.ranked].sort((a, b) => chanceOf(b) - chanceOf(a)),
    confidence: Math.max(...second.ranked.map(chanceOf))
  }
}

/** A face that is doubtful, or agreed, takes the better chances. Two sure faces make a question. */
function withItsFace(verdict: Verdict, second: Verdict): Verdict {
  const { chances, ranked, confidence } = second
  if (hasDoubtfulMark(verdict) || ranked[0] === verdict.ranked[0])
    return confidence > verdict.confidence ? { ...verdict, chances, ranked, confidence } : verdict
  return hasDoubtfulMark(second) ? verdict : inDispute(verdict, second)
}

export function withSecondOpinion(first: Verdict, second: Verdict | undefined): Verdict {
  if (!second) return first
  const verdict = withItsFace(withItsPips(first, second), second)
  return first.doubt === 'cut-off' ? verdict : { ...verdict, doubt: doubtOf(verdict) }
}
