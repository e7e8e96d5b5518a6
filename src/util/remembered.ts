export type Remembered = <Answer>(question: readonly unknown[], workOut: () => Answer) => Answer

/** Works each question out once. It forgets them all when it holds `most`, so that memory stays bounded. */
export function rememberingUpTo(most: number): Remembered {
  const answers = new Map<string, unknown>()
  return <Answer>(question: readonly unknown[], workOut: () => Answer): Answer => {
    const key = JSON.stringify(question)
    const known = answers.get(key) as Answer | undefined
    if (known !== undefined) return known
    const answer = workOut()
    if (answers.size >= most) answers.clear()
    answers.set(key, answer)
    return answer
  }
}
