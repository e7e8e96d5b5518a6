import { summarise } from '../src/core/game'
import { Session } from '../src/main/play/session'
import { newRecord } from '../src/main/store/game-file'
import type { Sighting } from '../src/protocol/reading'
import { DEFAULT_SETTINGS } from '../src/protocol/settings'
import { typed } from './games'

const DOUBTS = { '?': 'mark', '/': 'unclear' }

/**
 * Pieces on a 20 by 10 grid whose rows 8 and 9 are the keep strip, such as "G*3,2 y30@7,4 hand".
 * A die has * if it tumbled, ^ if it was placed a second earlier and otherwise @, after ? if its face is doubtful or / if it is cocked.
 * Cards start with y or b, and a chip is o.
 */
export function sighting(text: string): Sighting {
  const seen: Sighting = {
    width: 1000,
    height: 500,
    ms: 0,
    sure: true,
    time: 0,
    hand: text.includes('hand'),
    dice: [],
    cards: [],
    chips: [],
    advice: []
  }
  for (const [, mark, sign, how, x, y] of text.matchAll(/([\w$]+)([?/]?)([*@^])([\d.]+),([\d.]+)/g)) {
    const piece = {
      box: [Number(x) * 50, Number(y) * 50, 45, 45],
      confidence: sign ? 0.5 : 1,
      sure: !sign,
      doubt: DOUBTS[sign]
    }
    const number = Number(mark.slice(1))
    if (mark === 'o') seen.chips.push({ ...piece, count: 1 })
    else if (/^[yb]/.test(mark))
      seen.cards.push({
        ...piece,
        number,
        colour: mark[0] === 'y' ? 'yellow' : 'blue',
        likely: [number, number === 6 ? 9 : 6]
      })
    else
      seen.dice.push({
        ...piece,
        face: mark,
        likely: [mark],
        tumbled: how === '*',
        arrived: { '*': 0, '^': -1000 }[how]
      })
  }
  return seen
}

/** A refereed game, starting from a typed record and an empty table. */
export function table(record: string, zones = {}) {
  const { setup, moves } = typed(record)
  const session = new Session(newRecord(setup, moves), () => undefined)
  const see = (...views: string[]) => {
    for (const view of views) session.see(sighting(view), { ...DEFAULT_SETTINGS, ...zones })
    const { questions, notice, news, potSeen } = session.view()
    const { rolls, ...summary } = summarise(session.state)
    return {
      ...summary,
      rolls: rolls?.map((dice) => dice.join(' ')),
      asks: questions.map(({ text }) => text),
      notice: notice?.text,
      news: news.text,
      potSeen
    }
  }
  see('')
  return { session, see }
}
