import { messageOf } from '../../util/refusal'

const VISUAL_CPP = 'https://aka.ms/vs/17/release/vc_redist.x64.exe'

/** What to do about a native library that would not load. */
export function adviceOnLoading(
  error: unknown,
  { platform, arch }: { platform: string; arch: string } = process
): string {
  const cause = messageOf(error).split('\n')[0] ?? ''
  if (platform === 'win32' && arch === 'arm64')
    return 'Croupier has no build for Windows on Arm. Install the x64 build of Croupier, or of Node, which Windows 11 can run.'
  if (
    platform === 'win32' &&
    /module could not be found|DLL|ERR_DLOPEN/i.test(`${cause} ${(error as { code?: string }).code}`)
  )
    return `Croupier needs Microsoft's Visual C++ runtime. Install it from ${VISUAL_CPP}, then start Croupier again.`
  if (platform === 'darwin' && /built for macOS|Symbol not found/i.test(messageOf(error)))
    return 'Croupier needs macOS 14 or later.'
  if (platform === 'darwin' && arch === 'x64' && /onnxruntime/.test(messageOf(error)))
    return 'On a Mac, reading pictures needs Apple silicon. Games can still be scored by hand.'
  return `${cause.replace(/\.?$/, '.')} Install Croupier again; croupier doctor may say more.`
}
