/** How long a doubtful throw waits for more evidence: a second look, a late die, or a hand to move away. */
export const PATIENCE_MS = {
  plainFoul: 200,
  uncovering: 300,
  stillTable: 600,
  doubtful: 800,
  incomplete: 1700,
  underHand: 3500
}
