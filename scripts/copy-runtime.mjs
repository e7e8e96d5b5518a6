// onnxruntime-node ships every platform's binaries, and its install script fetches CUDA. So users do not install it,
// and the build carries a copy with this platform's binaries alone.
import { cpSync, rmSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { root } from './setup.mjs'

// The macOS binding loads libonnxruntime.1.dylib, and the file with the full version in its name is a second copy.
const UNUSED = /(cuda|tensorrt)[^/\\]*$|libonnxruntime\.\d+\.\d+\.\d+\.dylib$/

const target = join(root, 'out', 'node_modules')
rmSync(target, { recursive: true, force: true })
for (const name of ['onnxruntime-node', 'onnxruntime-common']) {
  const source = join(root, 'node_modules', name)
  /** @type {(path: string) => boolean} */
  const filter = (path) => {
    const [top = '', , platform = process.platform, arch = process.arch] = relative(source, path).split(sep)
    return top === 'bin'
      ? platform === process.platform && arch === process.arch && !UNUSED.test(path)
      : ['', 'dist', 'package.json'].includes(top)
  }
  cpSync(source, join(target, name), { recursive: true, filter })
}
