// Runs the built plugin, or the executable that READINESS_BIN names.

import assert from 'node:assert/strict'
import {existsSync, readFileSync} from 'node:fs'
import {createRequire} from 'node:module'
import {join, resolve} from 'node:path'
import {spawnOwned} from './cleanup.js'
import {ROOT} from './project.js'
import {until} from './until.js'

const SCHEMA = join(ROOT, 'schemas/report.schema.json')
const AMBIENT =
  /^(KUBECONFIG|KUBERNETES_.*|POD_NAMESPACE|READINESS_.*|NODE_OPTIONS|GITHUB_.*|(NO|FORCE)_COLOR|COLUMNS|LINES|.*_PROXY)$/i

/** The program and its first arguments. */
export const PLUGIN_COMMAND = process.env.READINESS_BIN
  ? [resolve(process.env.READINESS_BIN)]
  : [process.execPath, join(ROOT, 'bin/kubectl-readiness.cjs')]

/** An environment in which the plugin can reach no cluster of the user's. */
export function pluginEnvironment({kubeconfig = join(ROOT, 'no-such-kubeconfig'), env} = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !AMBIENT.test(name))
  return {...Object.fromEntries(inherited), KUBECONFIG: kubeconfig, ...env}
}

let validate

export function assertValidReport(report) {
  if (!existsSync(SCHEMA)) return
  if (!validate) {
    const require = createRequire(import.meta.url)
    const schema = JSON.parse(readFileSync(SCHEMA, 'utf8'))
    const Ajv = require(schema.$schema?.includes('2020-12') ? 'ajv/dist/2020' : 'ajv')
    validate = require('ajv-formats')(new Ajv({allErrors: true})).compile(schema)
  }
  assert.ok(validate(report), `the report breaks its schema: ${JSON.stringify(validate.errors, null, 2)}`)
}

function reportIn(args, {code, stdout, stderr}) {
  const wantsJson = /(^| )(-o[ =]?|--output[ =])json( |$)/.test(args.join(' '))
  if (!wantsJson || args[0] === 'rbac' || code === 2 || code === null) return undefined
  assert.ok(stdout.startsWith('{'), `exit ${code} with no JSON report:\n${stdout}${stderr}`)
  const report = JSON.parse(stdout)
  assertValidReport(report)
  return report
}

/**
 * Starts the plugin. `args` is an array, or a string that is split at spaces. The options are `kubeconfig`, `env`, `cwd`
 * and `stdin` (null leaves it open). `result` resolves to `{code, signal, stdout, stderr, report}`, where `report` is the
 * output of `-o json`, checked against its schema.
 */
export function startPlugin(args, {stdin = '', cwd = ROOT, ...options} = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args
  const [program, ...first] = PLUGIN_COMMAND
  const child = spawnOwned(program, [...first, ...words], {cwd, env: pluginEnvironment(options)})
  const seen = {stdout: '', stderr: ''}
  let ended = false
  for (const stream of Object.keys(seen)) child[stream].setEncoding('utf8').on('data', (text) => (seen[stream] += text))
  // The plugin may exit without reading its input.
  child.stdin.on('error', () => {})
  if (stdin !== null) child.stdin.end(stdin)

  const result = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({code, signal, ...seen}))
  })
    .finally(() => (ended = true))
    .then((outcome) => ({...outcome, report: reportIn(words, outcome)}))
  result.catch(() => {})

  // Each call looks only past the line that the last one matched, so that calls in turn assert an order.
  const follow = (stream) => {
    let offset = 0
    return async (pattern) => {
      const find = () => pattern.exec(seen[stream].slice(offset))
      await until(() => find() || ended, {intervalMs: 20}).catch(() => {})
      const match = find()
      assert.ok(match, `the plugin never printed ${pattern}:\n${seen.stderr}${seen.stdout}`)
      const end = offset + match.index + match[0].length
      offset = Math.max(end, seen[stream].indexOf('\n', end - 1) + 1)
      return match
    }
  }

  return {
    child,
    seen,
    result,
    isRunning: () => !ended,
    untilStdout: follow('stdout'),
    untilStderr: follow('stderr'),
    kill(signal = 'SIGINT') {
      child.kill(signal)
      return result
    },
  }
}

export function runPlugin(args, options) {
  return startPlugin(args, options).result
}

/** Asserts the exit code, and shows all the output if it is another. */
export function assertExit({code, stdout, stderr}, expected) {
  assert.equal(code, expected, `exit ${code}, not ${expected}:\n${stderr}${stdout}`)
}
