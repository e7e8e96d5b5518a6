import type { GameView } from '../../protocol/view'

/** Counts each time that the app would have asked a question or called a foul. */
export class Interruptions {
  readonly questions = new Set<string>()
  readonly fouls = new Set<string>()

  /** Returns whatever is said for the first time. */
  note({ questions, notice, news }: Pick<GameView, 'questions' | 'notice' | 'news'>): string[] {
    const asked = questions.filter(({ id }) => !this.questions.has(id))
    for (const { id } of asked) this.questions.add(id)
    const lines = asked.map(({ text }) => `Would ask: ${text}`)
    if (notice?.kind !== 'foul' && notice?.kind !== 'question') return lines
    const [seen, id] = [notice.kind === 'foul' ? this.fouls : this.questions, `${news.count} ${notice.text}`]
    const isNew = !seen.has(id)
    seen.add(id)
    return isNew ? [...lines, notice.text] : lines
  }
}
