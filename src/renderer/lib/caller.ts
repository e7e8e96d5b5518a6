const TUNES = { step: [660], question: [520, 700], bust: [330, 247, 165], win: [523, 659, 784, 1047] }
export type Tune = keyof typeof TUNES
const NOTE_SECONDS = 0.13

let audio: AudioContext | undefined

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

export function say(text: string): void {
  const voice = localVoice()
  if (!voice) return
  speechSynthesis.cancel()
  // Some speech engines read markup, and a name is only text.
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, ' ')), { voice, rate: 1.1 })
  )
}
