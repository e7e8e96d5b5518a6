import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDiceSetup, anySquatSetup, typed } from '../../../testing/games'
import { legalMove, seeded } from '../../../testing/play'
import { table } from '../../../testing/table'
import { gameOf, summarise } from '../../core/game'
import { atRisk } from '../../games/greed/state'
import { newRecord } from '../store/game-file'
import { Session } from './session'

const NAMES = ['Ann', 'Ben', 'Mary Jo', 'Di']
const NAME = `(${[...NAMES, 'Late, "\\d+"'].join('|')})`
const number = (text: string) => Number(text.replace('minus ', '-').replaceAll(',', ''))

/** Someone with their back to the screen, who knows only what everyone starts on. */
class Listener {
  scores = {}
  turns: string[] = []
  winners: string[] = []
  next?: string
  risk?: number

  hear(words: string) {
    const all = (pattern: string) => [...words.matchAll(new RegExp(pattern, 'g'))]
    for (const [, name, total] of all(`${NAME} has ((?:minus )?[\\d,]+)\\.`)) this.scores[name] = number(total)
    for (const [, name, won] of all(`${NAME} (?:(?:sticks on|banks) ([\\d,]+)|loses|scores nothing|gives up)`))
      this.turns.push(`${name} ${number(won ?? '0')}`)
    for (const [, names] of all('([^.!]+) (?:each take|takes) \\d+ chip')) this.turns.push(this.namesIn(names).join())
    for (const [, name] of all(`${NAME} (?:to throw|to deal|has [\\d,]+ at risk)`)) this.next = name
    for (const [, risk] of all('([\\d,]+) at risk')) this.risk = number(risk)
    for (const [, names] of all('([^.!]+) (?:wins|share the win) with')) this.winners = this.namesIn(names)
  }

  namesIn = (text: string) => [...text.matchAll(new RegExp(NAME, 'g'))].map(([name]) => name)
}

const lastCall = (session: Session, detail = 'full') =>
  session
    .view()
    .calls.at(-1)
    .lines.filter(({ weight }) => detail === 'full' || weight !== 'full')
    .map(({ text }) => text)
    .join(' ')

test.each(['brief', 'full'])('every total, turn and winner can be rebuilt from the %s calls alone', (detail) => {
  const ended = new Set()
  fc.assert(
    fc.property(fc.oneof(anyDiceSetup, anySquatSetup), fc.nat(), (anySetup, seed) => {
      const setup = { ...anySetup, players: NAMES.slice(0, anySetup.players.length) }
      const [session, random, listener] = [new Session(newRecord(setup), () => undefined), seeded(seed), new Listener()]
      const opening = summarise(session.state).scores
      for (let step = 0; step < 90 && session.state.phase !== 'over'; step++) {
        session.play([legalMove(session.state, random)])
        listener.hear(lastCall(session, detail))
        const { state } = session
        const { scores, next, winners } = summarise(state)
        if (state.phase === 'choose') expect(listener.risk).toBe(atRisk(state))
        if (['roll', 'choose', 'deal'].includes(state.phase) && listener.next) expect(listener.next).toBe(next)
        if (setup.game !== 'diddly-squat' || ['deal', 'over'].includes(state.phase))
          for (const [name, score] of Object.entries(scores))
            expect(listener.scores[name] ?? opening[name] ?? 0).toBe(score)
        expect(listener.winners).toEqual(winners)
      }
      const { turns, results, phase } = session.state
      expect(listener.turns).toEqual(
        turns?.map(({ player, outcome, points }) => `${player} ${outcome === 'stick' ? points : 0}`) ??
          results.map(({ winners }) => winners.join())
      )
      if (phase === 'over') ended.add(gameOf(setup).title)
    }),
    { numRuns: 40 }
  )
  expect([...ended].sort()).toEqual(['Diddly-Squat', 'Farkle', 'Greed'])
})

test.each([
  [
    'greed',
    'roll DG$$RR / keep DG / roll DDRR',
    "two D's, for 200. Ann has 350 at risk, with 2 dice left. 150 more are needed to stick."
  ],
  [
    'greed',
    'roll $$$GGG',
    "three dollars and three G's, for 1,100. All six score! Ann has 1,100 at risk, and must throw them again."
  ],
  [
    'farkle',
    'target 600 / adjust Ben 100 / roll 666234 / stick',
    'Ann banks 600. Ann has 600. Last round! Ben to throw. Ben must beat 600, and needs more than 500.'
  ],
  [
    'farkle',
    'start roll-off / roll 122346 / roll 122346',
    'Ben throws 100. A tie: Ann and Ben throw again. Ann to throw.'
  ]
])('in %s, after %s', (game, lines, words) => {
  const { setup, moves } = typed(`game ${game} / players Ann, Ben / ${lines}`)
  const session = new Session(newRecord(setup), () => undefined)
  for (const move of moves) session.play([move])
  expect(lastCall(session)).toBe(words)
})

test('an undo that changes a score gives every total', () => {
  const { session } = table('game greed / players Ann, Ben / roll $$$RRE / stick')
  session.undo()
  expect(lastCall(session)).toBe('Undone. Ann has 0. Ben has 0. Ann has 600 at risk, with 3 dice left.')
})

test('a question is spoken with the die that it means and the best guess', () => {
  const { session, see } = table('game greed / players Ann, Ben')
  see('R*14,1 $*2,1 G?*5,2 $*8,1 Eg*11,2 R*17,2')
  expect(session.questions[0].spoken).toBe(
    'The second die from the left of the picture. What does this die show? My best guess is a G.'
  )
})
