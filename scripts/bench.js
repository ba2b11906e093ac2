// npm run bench -- [CASE...] [--large] [--idle-minutes N]. The method is in docs/performance.md.
import {execFileSync} from 'node:child_process'
import {symlinkSync} from 'node:fs'
import {cpus} from 'node:os'
import {delimiter, dirname, join, resolve} from 'node:path'
import {parseArgs} from 'node:util'

import {findKubectl, pluginEnvironment, ROOT, startPlane, temporaryFolder} from '../test/support/index.js'
import {CASES} from './bench/cases.js'

const options = {large: {type: 'boolean'}, 'idle-minutes': {type: 'string', default: '10'}}
const {values, positionals} = parseArgs({options, allowPositionals: true})
const chosen = positionals.length > 0 ? positionals : Object.keys(CASES).filter((name) => name !== 'idle')
const stranger = chosen.find((name) => !CASES[name])
if (stranger) throw new Error(`no case "${stranger}"; there are ${Object.keys(CASES).join(', ')}`)

function builds() {
  const script = (...args) => execFileSync(process.execPath, args, {cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit']})
  if (!process.env.READINESS_BIN) script('scripts/release.js', '--host')
  const executable = process.env.READINESS_BIN ?? join(ROOT, 'release/host/kubectl-readiness')
  return {executable: resolve(executable), 'Node.js build': join(ROOT, 'bin/kubectl-readiness.cjs')}
}

/** An environment whose PATH holds one build under the name that kubectl looks for. */
function environmentWith(plugin, kubeconfig, home) {
  const folder = temporaryFolder()
  symlinkSync(plugin, join(folder, 'kubectl-readiness'))
  const env = {PATH: [folder, dirname(process.execPath), '/usr/bin'].join(delimiter), HOME: home}
  // NODE_EXTRA_CA_CERTS alone adds about 80 ms to Node's start.
  return pluginEnvironment({kubeconfig, env: {...env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined}})
}

function print(title, rows) {
  console.log(`\n${title}`)
  const hasPeer = rows[0].name?.startsWith('kubectl')
  for (const row of rows) {
    if (typeof row === 'string') {
      console.log(`  ${row}`)
      continue
    }
    const cells = [
      row.name.padEnd(20),
      `${row.ms.toFixed(0)} ms`.padStart(9),
      hasPeer && `${(row.ms / rows[0].ms).toFixed(2)}×`.padStart(6),
      row.megabytes && `${row.megabytes.toFixed(0)} MB`.padStart(7),
      row.requests !== undefined && `${row.requests} requests`.padStart(13),
      `(median of ${row.runs})`,
    ]
    console.log(`  ${cells.filter(Boolean).join('  ')}`)
  }
}

const plugins = builds()
const kubectlPath = await findKubectl()
console.log(`${cpus().length} × ${cpus()[0].model}; Node.js ${process.version}`)

for (const name of chosen) {
  // A plane for each case, so that one's objects do not slow the next.
  const plane = await startPlane()
  const home = temporaryFolder()
  const environments = Object.entries(plugins).map(([build, path]) => [
    build,
    environmentWith(path, plane.kubeconfig, home),
  ])
  const entrant = (label, env, line, expected) => ({
    name: label,
    env,
    command: [kubectlPath, ...line.split(' ')],
    ...expected,
  })
  const bench = {
    plane,
    large: values.large,
    idleMinutes: Number(values['idle-minutes']),
    kubectl: (line, expected) => entrant(`kubectl ${line.split(' ')[0]}`, environments[0][1], line, expected),
    ours: (line, expected, suffix = '') =>
      environments.map(([build, env]) => entrant(build + suffix, env, `readiness ${line}`, expected)),
  }
  try {
    for await (const [title, rows] of CASES[name](bench)) print(title, rows)
  } finally {
    await plane.stop()
  }
}
