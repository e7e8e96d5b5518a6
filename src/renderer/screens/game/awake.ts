import { inElectron } from '../../lib/link'

/** Keeps a browser's screen on until the returned function is called. Under Electron the shell does that. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined
  const request = (): void => {
    // A browser may refuse, on low battery for one, and the game goes on just the same.
    if (!inElectron && !document.hidden && 'wakeLock' in navigator)
      lock = navigator.wakeLock.request('screen').catch(() => undefined)
  }
  request()
  document.addEventListener('visibilitychange', request)
  return () => {
    document.removeEventListener('visibilitychange', request)
    void lock?.then((held) => held?.release())
  }
}
