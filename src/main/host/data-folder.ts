import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where games are kept. The desktop app and `croupier serve` share it. */
export function dataFolder(): string {
  const { CROUPIER_DATA, APPDATA, XDG_DATA_HOME } = process.env
  if (CROUPIER_DATA) return CROUPIER_DATA
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Croupier')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Croupier')
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'croupier')
}
