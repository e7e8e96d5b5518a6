import type { GameView, OpenQuestion } from '../../protocol/view'

export interface Interruption {
  text: string
  /** Missing for a notice. */
  question?: OpenQuestion
}

/** Counts each time that the app would have asked a question or called a foul. */
export class Interruptions {
  readonly questions = new Set<string>()
  readonly fouls = new Set<string>()

  /** Returns whatever is said for the first time. */
  note({ questions, notice, news }: Pick<GameView, 'questions' | 'notice' | 'news'>): Interruption[] {
    const asked = questions.filter(({ id }) => !this.questions.has(id))
    for (const { id } of asked) this.questions.add(id)
    const said = asked.map((question) => ({ text: `Would ask: ${question.text}`, question }))
    if (notice?.kind !== 'foul' && notice?.kind !== 'question') return said
    const [seen, id] = [notice.kind === 'foul' ? this.fouls : this.questions, `${news.count} ${notice.text}`]
    const isNew = !seen.has(id)
    seen.add(id)
    return isNew ? [...said, { text: notice.text }] : said
  }
}
