// libsql and onnxruntime need Microsoft's Visual C++ runtime, which a clean Windows lacks. Microsoft allows these files
// to be shipped beside a program, and Windows looks in a library's own folder for what it imports.
import { copyFileSync, existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'

const RUNTIME = ['vcruntime140.dll', 'vcruntime140_1.dll', 'msvcp140.dll', 'msvcp140_1.dll', 'msvcp140_atomic_wait.dll']

/**
 * electron-builder calls this once the app is laid out.
 * @param {{ electronPlatformName: string, appOutDir: string }} context
 * @param {string} [source]
 * @returns {void}
 */
export default function shipRuntime(
  { electronPlatformName, appOutDir },
  source = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32')
) {
  if (electronPlatformName !== 'win32') return
  const missing = RUNTIME.filter((name) => !existsSync(join(source, name)))
  if (missing.length)
    throw new Error(`Package for Windows on a Windows that has the Visual C++ runtime. Missing: ${missing.join(', ')}`)
  const libraries = readdirSync(appOutDir, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.node')
  )
  for (const folder of new Set(libraries.map((path) => join(appOutDir, dirname(path)))))
    for (const name of RUNTIME) copyFileSync(join(source, name), join(folder, name))
}
