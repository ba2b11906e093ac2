// npm test [-- FILE... MOCHA_FLAG...]: installs and builds, then runs the given tests, or all of them.

import {spawn} from 'node:child_process'
import {existsSync} from 'node:fs'
import {constants} from 'node:os'
import {relative, resolve} from 'node:path'
import {installAndBuild, ROOT} from './prepare.js'

// The long files come first, so that both processes end at about the same time.
const EVERY_TEST = ['test/e2e/**/*.e2e.js', 'test/unit/**/*.test.js']

/** npm runs scripts in the project's root, so a path may be from there or from where the user stands. */
function asTestPath(argument) {
  const path = [process.env.INIT_CWD ?? '.', ROOT].map((base) => resolve(base, argument)).find(existsSync)
  if (path && relative(ROOT, path).startsWith('test')) return path
  return argument.endsWith('.js') ? argument : undefined
}

installAndBuild()

const given = process.argv.slice(2)
const specs = given.some(asTestPath) ? [] : EVERY_TEST
const args = ['--recursive', '--extension=test.js,e2e.js', '--fail-zero', '--parallel', '--jobs=2', ...specs]
args.push(...given.map((argument) => asTestPath(argument) ?? argument))
if (process.env.CI) args.unshift('--forbid-only')

// The loader is an argument, since NODE_OPTIONS would also reach the plugin under test.
const mocha = spawn(process.execPath, ['--import', 'tsx', 'node_modules/mocha/bin/mocha.js', ...args], {
  cwd: ROOT,
  stdio: 'inherit',
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => mocha.kill(signal))
mocha.on('exit', (code, signal) => (process.exitCode = code ?? 128 + constants.signals[signal]))
