import { summarise } from '../src/core/game'
import { CARD_NUMBERS } from '../src/core/pieces'
import { Session } from '../src/main/play/session'
import { newRecord } from '../src/main/store/game-file'
import type { Reading } from '../src/protocol/reading'
import { DEFAULT_SETTINGS } from '../src/protocol/settings'
import type { Sighting, Track } from '../src/protocol/tracks'
import { typed } from './games'

const [WIDTH, HEIGHT, CELL] = [1000, 500, 50]
const VIEW_MS = 4000
const DOUBTS = { '?': 'mark', '/': 'unclear' }
const NOTHING = { handLingered: 0, clearOfHands: 0, underCup: 0, tumbling: 0, bareBefore: 0 }
const likely = (way: string) => ({ flew: 0.02, slammed: 0.02, placed: 0.02, [way]: 0.96 })
const PLACED = { ...NOTHING, handLingered: 0.8, ways: likely('placed') }
const ARRIVALS = {
  '*': { ...NOTHING, clearOfHands: 0.9, tumbling: 0.9, bareBefore: 1, ways: likely('flew') },
  '#': { ...NOTHING, handLingered: 0.1, underCup: 1, ways: likely('slammed') },
  '%': { ...NOTHING, handLingered: 0.6, underCup: 0.8 },
  '&': { ...NOTHING, handLingered: 0.9, ways: likely('slammed') },
  '=': { ...NOTHING, handLingered: 0.4, ways: likely('placed') },
  '@': PLACED,
  '^': PLACED
}
const EDGES = {
  left: [0, 250],
  right: [WIDTH, 250],
  top: [680, 0],
  bottom: [680, HEIGHT],
  'top-left': [0, 60],
  'top-right': [WIDTH, 120]
}

function readingOf(mark: string, sign: string, box: number[]) {
  const piece = { box, confidence: sign ? 0.5 : 1, sure: !sign, doubt: DOUBTS[sign] }
  if (mark === 'o') return { kind: 'chip', reading: { ...piece, count: 1 }, chances: { 1: 1 } }
  if (!/^[yb]/.test(mark))
    return { kind: 'die', reading: { ...piece, face: mark, likely: [mark] }, chances: { [mark]: piece.confidence } }
  const [number, colour] = [Number(mark.slice(1)), mark[0] === 'y' ? 'yellow' : 'blue']
  const other = number === 6 ? 9 : 6
  const chances = Object.fromEntries(
    CARD_NUMBERS.map((one) => [
      `${colour} ${one}`,
      one === number ? piece.confidence : one === other ? 1 - piece.confidence : 0
    ])
  )
  return { kind: 'card', reading: { ...piece, number, colour, likely: [number, other] }, chances }
}

let views = 0

/**
 * Makes tracks with no pictures. Each view, four seconds after the last, lists the pieces on a 20 by 10 grid whose rows
 * 8 and 9 are the keep strip, such as "G*3,2 y30@7,4 hand". Cards start with y or b, and a chip is o.
 * A piece has * if it tumbled, # if a cup uncovered it, % if a hand that looked like a cup did,
 * & if a cup did that only the arrival network knew for one, = if a passing hand did,
 * ^ if it was put down a second earlier, and otherwise @.
 * Before that comes ? if its face is doubtful, / if it is cocked, or ~ if it is held.
 * "hand" hides whatever is missing. "from:left" is the side of the arm, and "pot:left" also takes that arm to the pot.
 */
export class ScriptedTable {
  private readonly viewBegan = ++views
  private time = 1000
  private lying = new Map<string, Track>()
  private count = 0
  private hadHand = false

  /** With `first`, the pieces were there when the camera began. */
  show(text: string, first = false): Sighting[] {
    const [hand, from] = [text.includes('hand'), EDGES[/(?:from|pot):([\w-]+)/.exec(text)?.[1] ?? '']]
    const since = (this.time += VIEW_MS)
    const during = text.includes('pot:')
      ? [-500, -400, -300, -100].map((ms) => this.sighting(since + ms, true, [], [{ entry: from, tip: [680, 250] }]))
      : []
    const before = this.lying
    this.lying = new Map()
    for (const [, mark, sign, how, x, y] of text.matchAll(/([\w$]+)([?/~]?)([*@^#%&=])([\d.]+),([\d.]+)/g)) {
      const place = `${mark} ${x},${y}`
      const [old, at] = [how === '@' && before.get(place), how === '^' ? since - 1000 : since]
      const arrival = first ? undefined : { ...ARRIVALS[how], from }
      const stay = old || {
        id: ++this.count,
        earliest: (this.hadHand ? since - VIEW_MS : at) - 50,
        since: at,
        looks: 1,
        presence: 1,
        arrival
      }
      const looks = stay.looks + Number(Boolean(old))
      const seen = readingOf(mark, sign === '~' ? '' : sign, [Number(x) * CELL, Number(y) * CELL, 45, 45])
      this.lying.set(place, { ...stay, ...seen, looks, status: 'lying', touchedByHand: sign === '~' } as Track)
      if (old) before.delete(place)
    }
    this.hadHand = hand
    const gone: Track[] = []
    for (const [place, old] of before) {
      const lastSeen = old.status === 'lying' ? since - (during.length ? 500 : 1500) : old.lastSeen
      if (hand && !this.lying.has(place)) this.lying.set(place, { ...old, lastSeen, status: 'hidden' })
      else gone.push({ ...old, lastSeen, status: 'gone', goneAt: since - (during.length ? 50 : 1200) })
    }
    return [
      ...during,
      this.sighting(since + 100, hand, gone),
      ...[300, 1000, 1500, 2000].map((ms) => this.sighting(since + ms, hand))
    ]
  }

  private sighting(time: number, hand: boolean, gone: Track[] = [], arms = []): Sighting {
    for (const [place, track] of this.lying)
      if (track.status === 'lying') this.lying.set(place, { ...track, lastSeen: time })
    const tracks = [...this.lying.values()]
    const inView = (kind: string) =>
      tracks.filter((track) => track.kind === kind && track.status === 'lying').map(({ reading }) => reading)
    const pieces = { dice: inView('die'), cards: inView('card'), chips: inView('chip') }
    const { viewBegan } = this
    return {
      width: WIDTH,
      height: HEIGHT,
      ms: 0,
      sure: true,
      advice: [],
      ...pieces,
      time,
      viewBegan,
      hand,
      settled: true,
      arms,
      tracks: [...tracks, ...gone]
    } as Sighting
  }
}

/** One view, two seconds after its pieces came to an empty table. */
export const sighting = (text: string): Sighting => new ScriptedTable().show(text).at(-1)!

/** The dice of a photo's reading, as if they had just been thrown. */
export function thrownAs(reading: Reading): Sighting {
  const script = sighting(reading.dice.map((_, index) => `D*${index},0`).join(' '))
  const tracks = reading.dice.map((die, index) => ({
    ...script.tracks[index],
    reading: die,
    chances: { [die.face]: die.confidence }
  }))
  return { ...script, ...reading, tracks } as Sighting
}

/** Changes the tracks of one face at one place, such as "G 3,2". `view` gives the time of a view, counted from 1, plus `ms`. */
export const altering =
  (piece: string, change: (track: Track, view: (count: number, ms: number) => number) => object) =>
  (one: Sighting): Sighting => {
    const nameOf = ({ reading }: Track) => `${reading.face} ${reading.box[0] / CELL},${reading.box[1] / CELL}`
    const view = (count: number, ms: number) => 1000 + (count + 1) * VIEW_MS + ms
    const tracks = one.tracks.map((track) => (nameOf(track) === piece ? { ...track, ...change(track, view) } : track))
    return { ...one, tracks }
  }

/** Stops the film's clock `ms` after the first piece in view came to rest. A test may move `ms` on. */
export const stoppedAfter =
  (clock: { ms: number }) =>
  (one: Sighting): Sighting => ({ ...one, time: Math.min(one.time, (one.tracks[0]?.since ?? Infinity) + clock.ms) })

/** A refereed game, starting from a typed record and an empty table. */
export function table(record: string, settings = {}, ...alterations: ((one: Sighting) => Sighting)[]) {
  const { setup, moves } = typed(record)
  const [session, zones] = [new Session(newRecord(setup, moves), () => undefined), { ...DEFAULT_SETTINGS, ...settings }]
  let script = new ScriptedTable()
  const see = (...texts: string[]) => {
    for (const one of texts.flatMap((text) => script.show(text)))
      session.see(
        alterations.reduce((so, alter) => alter(so), one),
        zones
      )
    const { questions, notice, news, potSeen } = session.view(zones)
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
  /** The camera has been off or away, and now finds these pieces lying there. */
  const lookAfresh = (text: string) => {
    script = new ScriptedTable()
    for (const one of script.show(text, true)) session.see(one, zones)
    return see()
  }
  see('')
  return { session, see, lookAfresh }
}
