import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {chmodSync, cpSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {promisify} from 'node:util'

import * as support from '../support/index.js'
import {configMap, unreadyDeployment} from '../support/settled.js'

const {assertExit, PLUGIN_COMMAND, pluginEnvironment, ROOT, runPlugin, sideBySide, skip} = support
const {startPlugin, temporaryFolder} = support
const execute = promisify(execFile)
const STRANGER = 54321

describe('a mistyped command line', () => {
  const it = sideBySide()
  const mistakes = {
    '': /no command/,
    certmanager: /unknown command/,
    'wait deploy/a --timeout 5min': /--timeout: "5min" is not a duration/,
    'wait deploy/a -o wide': /to be one of/,
    'wait deploy/a --count x': /integer/,
    'wait deploy/a --min-ready 0': /--min-ready/,
    'wait deploy/a --stable-for 10m': /needs more than 10m, but the deadline is 5m/,
    'validate --wait 20s --count 3 --interval 10s': /--count 3 with --interval 10s needs more than 20s/,
    'validate --count 2': /single look/,
    'wait -f a.yaml b.yaml': /put -f before each file/,
    'wait -f nowhere.yaml': /nowhere\.yaml/,
    'validate --local': /needs files/,
    'validate deploy/a --min-nodes 3': /only to the whole cluster/,
    'validate --all-contexts --server https://127.0.0.1:1': /--server.*--all-contexts/,
    'wait --for=delete': /no target/,
    'wait deploy/a -n Shop': /cannot be the name of a namespace/,
    'wait deploy/a': /kubeconfig/,
  }
  for (const [line, message] of Object.entries(mistakes)) {
    it(`"${line}" exits 2 and says why`, async () => {
      const result = await runPlugin(line)
      assertExit(result, 2)
      assert.equal(result.stdout, '')
      assert.match(result.stderr, message)
      assert.doesNotMatch(result.stderr, /^\s+at /m)
    })
  }
})

describe('the process', () => {
  const it = sideBySide()
  let folder, large

  before(() => {
    folder = temporaryFolder()
    large = join(folder, 'large.json')
    const maps = Array.from({length: 2000}, (_, index) => configMap('shop', `map-${index}`))
    writeFileSync(large, JSON.stringify([...maps, unreadyDeployment('shop', 'web')]))
  })

  const inShell = (script) =>
    execute('bash', ['-c', script, 'bash', ...PLUGIN_COMMAND, 'validate', '--local', '-f', large, '-o', 'json'], {
      env: pluginEnvironment(),
      maxBuffer: Infinity,
    })

  it('has the examples and common flags on the first screen of its help, and connection flags behind one line', async () => {
    const {stdout} = await runPlugin('wait --help')
    assert.match(stdout.split('\n', 24).join('\n'), /EXAMPLES[^]*--timeout=.*5m[^]*--output/)
    assert.doesNotMatch(stdout, /--client-key/)
    assert.match((await runPlugin(/"kubectl readiness (\w+)"/.exec(stdout)[1])).stdout, /--client-key/)
  })

  it('has help in the words that users type, with examples and exit codes', async () => {
    const result = await runPlugin('wait --help')
    assertExit(result, 0)
    for (const text of [/\$ kubectl readiness wait \[TARGETS\]/, /EXAMPLES/, /EXIT CODES\n\s+0\s+ready/])
      assert.match(result.stdout, text)
  })

  it('gives a slow reader the whole report', async () => {
    // The shell reads a pipe one byte at a time.
    const {stdout} = await inShell('"$@" | while IFS= read -r line; do printf "%s\\n" "$line"; done')
    assert.equal(JSON.parse(stdout).findings.length, 2001)
  })

  it('is quiet under head, and keeps its exit code', async () => {
    assert.deepEqual(await inShell('"$@" | head -n 1; echo "${PIPESTATUS[0]}"'), {stdout: '{\n1\n', stderr: ''})
  })

  for (const [signal, code] of Object.entries({SIGINT: 130, SIGTERM: 143})) {
    it(`reports on ${signal} while its input is still coming`, async () => {
      const wait = startPlugin('wait -f - -o json', {stdin: null})
      // More than a pipe holds, so the plugin is reading by the time that all of it is written.
      await new Promise((resolve) => wait.child.stdin.write('\n'.repeat(2 ** 22), resolve))
      const result = await wait.kill(signal)
      assertExit(result, code)
      const {state, outcome, blockers} = result.report
      assert.deepEqual([state, outcome, blockers[0].reason], ['unknown', 'interrupted', 'NotRead'])
    })
  }

  it('writes report files from the same run, also with --quiet', async () => {
    const [json, junit] = [join(folder, 'report.json'), join(folder, 'report.xml')]
    const result = await runPlugin(
      `validate --local -f ${large} -q --report-file json=${json} --report-file junit=${junit}`,
    )
    assert.deepEqual([result.code, result.stdout, result.stderr], [1, '', ''])
    assert.equal(JSON.parse(readFileSync(json, 'utf8')).state, 'pending')
    assert.match(readFileSync(junit, 'utf8'), /<failure/)
  })

  it('runs as a uid with no passwd entry, no shell and a home that it cannot write', async () => {
    if (process.getuid() !== 0) skip('only root can take another uid')
    const home = temporaryFolder()
    const copy = (from, to) => cpSync(from, join(home, to), {recursive: true, dereference: true})
    const args = ['validate', '--local', '-f', 'large.json', 'cm/map-1']
    const options = {cwd: home, env: {HOME: home}}
    let run
    if (process.env.READINESS_BIN) {
      copy(PLUGIN_COMMAND[0], 'plugin')
      run = () => execute('./plugin', args, {...options, uid: STRANGER, gid: STRANGER})
    } else {
      for (const name of ['bin', 'dist']) copy(join(ROOT, name), name)
      // Node.js itself may lie where only root can reach it, so it changes its uid once it runs.
      writeFileSync(join(home, 'become.cjs'), `process.setgid(${STRANGER}); process.setuid(${STRANGER})`)
      run = () => execute(process.execPath, ['-r', './become.cjs', 'bin/kubectl-readiness.cjs', ...args], options)
    }
    copy(large, 'large.json')
    chmodSync(home, 0o555)
    const {stdout} = await run()
    assert.match(stdout, /Ready/)
  })
})
