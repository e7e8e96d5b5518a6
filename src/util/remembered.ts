type Remembered = <Answer>(question: unknown[], workOut: () => Answer) => Answer

/** Works each question out once. It forgets them all on passing `most`, so that memory stays bounded. */
export function rememberingUpTo(most: number): Remembered {
  const answers = new Map<string, unknown>()
  return <Answer>(question: unknown[], workOut: () => Answer): Answer => {
    const key = JSON.stringify(question)
    const answer = (answers.get(key) as Answer | undefined) ?? workOut()
    if (answers.size > most) answers.clear()
    answers.set(key, answer)
    return answer
  }
}
