// npm runs this after installing in a clone, before packing, and when installing from a git URL.
// A global install from git needs help (npm/cli issue 8440): npm fetches no build tools, and it leaves the package
// as a link to a temporary clone. package.json bundles one dependency, so that npm unpacks the rest only after this.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build, install, root } from './setup.mjs'

/** @returns {void} */
function unlinkTemporaryClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : join('lib', 'node_modules')
  const installed = join(process.env.npm_config_global_prefix ?? '', modules, 'croupier')
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink()) return
  if (realpathSync(installed) !== realpathSync(root)) return
  unlinkSync(installed)
  mkdirSync(installed)
}

const preparingGitClone = Boolean(process.env._PACOTE_NO_PREPARE_)
if (preparingGitClone) unlinkTemporaryClone()
if (!existsSync(join(root, 'node_modules', 'electron-vite'))) install()
// npm runs this again before it packs that clone.
if (!preparingGitClone) build()
