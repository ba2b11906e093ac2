// npm's `prepare` script: it builds the package after `npm ci`, before `npm pack`, and in an install from git.

import {existsSync, mkdirSync, realpathSync, unlinkSync} from 'node:fs'
import {basename, join} from 'node:path'
import {npm, ROOT} from './prepare.js'

const {npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isNested} = process.env

/**
 * For a git URL, npm runs `npm install` in a temporary clone, and then packs it. `--global` reaches that inner install
 * too, which then fetches no build tools, and leaves a link to the clone where the package is about to be unpacked.
 */
function undoGlobalLink() {
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/kubectl-readiness')
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return
  unlinkSync(folder)
  mkdirSync(folder)
}

const isGlobalClone =
  (isGlobal === 'true' || process.env.npm_config_location === 'global') && basename(ROOT).startsWith('git-clone')
// The inner install runs this script too, and the packing runs it again.
if (isGlobalClone && isNested) process.exit(0)
if (isGlobalClone) undoGlobalLink()
if (!existsSync(join(ROOT, 'node_modules/esbuild'))) {
  npm('ci', '--global=false', '--location=project', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund')
}
npm('run', '--silent', '--global=false', '--location=project', 'build', '--', '--types')
