import type { Line } from '../../core/calling'

const TUNES = {
  step: [660],
  question: [520, 700],
  bust: [330, 247, 165],
  all: [659, 784, 988],
  win: [523, 659, 784, 1047]
}
export type Tune = keyof typeof TUNES
const NOTE_SECONDS = 0.13
/** A little under a voice's pace, so that a line is taken as said only when it surely has been. */
const LETTERS_A_SECOND = 12
/** No more than this is carried over, or a quick table would leave the caller ever further behind. */
const MOST_OWED = 2
const VOICES_AWAITED_MS = 4000

let audio: AudioContext | undefined
let speaking = { lines: [] as Line[], since: 0 }

export function playTune(tune: Tune): void {
  const context = (audio ??= new AudioContext())
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS
    const [note, volume] = [new OscillatorNode(context, { frequency, type: 'triangle' }), new GainNode(context)]
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS * 2)
    note.connect(volume).connect(context.destination)
    note.start(start)
    note.stop(start + NOTE_SECONDS * 2)
  })
}

/** Only a voice that runs on this computer: the others would send the players' names away. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.startsWith('en'))
  return voices.find((voice) => voice.default) ?? voices[0]
}

/** The vital lines that a voice has not got to the end of, this long after it began on them. */
export function stillOwed(lines: readonly Line[], elapsedMs: number): Line[] {
  let letters = (elapsedMs / 1000) * LETTERS_A_SECOND
  return lines.filter(({ text, weight }) => (letters -= text.length) < 0 && weight === 'vital').slice(-MOST_OWED)
}

function speak(): void {
  const voice = localVoice()
  if (!voice) return
  // Some speech engines read markup, and a name is only text.
  const text = speaking.lines.map((line) => line.text.replace(/[<>[\]]/g, ' ')).join(' ')
  speechSynthesis.cancel()
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 1.1 }))
}

/** Breaks off whatever is being said, and keeps of it only the scores that have not been heard. */
export function say(lines: readonly Line[]): void {
  const now = performance.now()
  const owed = speechSynthesis.speaking ? stillOwed(speaking.lines, now - speaking.since) : []
  speaking = { lines: [...owed, ...lines], since: now }
  speak()
}

/** Voices load only once they are asked for, and a call made before then is said when they come. */
export function loadVoices(): void {
  if (localVoice()) return
  const arrived = (): void => {
    if (!localVoice()) return
    speechSynthesis.removeEventListener('voiceschanged', arrived)
    if (speaking.lines.length && performance.now() - speaking.since < VOICES_AWAITED_MS) speak()
  }
  speechSynthesis.addEventListener('voiceschanged', arrived)
}
