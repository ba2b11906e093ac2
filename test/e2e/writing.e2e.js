import assert from 'node:assert/strict'
import {once} from 'node:events'
import {existsSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {spawnOwned} from '../support/cleanup.js'
import {app, dumpOf} from '../support/incident.js'
import {
  assertExit,
  deployment,
  PLUGIN_COMMAND,
  pluginEnvironment,
  sharedPlane,
  sideBySide,
  skip,
  temporaryFolder,
} from '../support/index.js'

const DUMP = dumpOf(app('web', 'crash'))

/** Runs a shell script in a folder that holds in.json. `k` is the plugin, and `check` judges that file. */
async function shell(script, plane) {
  const cwd = temporaryFolder()
  writeFileSync(join(cwd, 'in.json'), DUMP)
  symlinkSync('in.json', join(cwd, 'link.json'))
  const words = PLUGIN_COMMAND.map((word) => `'${word}'`).join(' ')
  const functions = `k() { ${words} "$@"; }; check() { k validate --local -f in.json "$@"; }`
  const child = spawnOwned('sh', ['-c', `${functions}\n${script}`], {cwd, env: pluginEnvironment(plane)})
  const result = {
    stdout: '',
    stderr: '',
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    has: (name) => existsSync(join(cwd, name)),
  }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (result[name] += text))
  const [code] = await once(child, 'close')
  return {...result, code}
}

describe('writing a result', () => {
  const it = sideBySide()

  for (const [script, reason] of [
    ['check -o json >/dev/full', /standard output: ENOSPC/],
    ['check -o jsonl >/dev/full', /standard output: ENOSPC/],
    ['ulimit -f 1; check -o json >out', /standard output: EFBIG/],
    ['ulimit -f 1; check -q --report-file json=out', /report file out: EFBIG/],
  ]) {
    it(`is exit 2 with the reason and the verdict for ${script}`, async () => {
      if (!existsSync('/dev/full')) skip('this system has no /dev/full')
      const result = await shell(script)
      assertExit(result, 2)
      assert.match(result.stderr, reason)
      assert.match(result.stderr, /^Not ready: container app keeps crashing/m)
    })
  }

  for (const [script, refusal] of [
    ['check --report-file json=in.json', /is an input/],
    ['check --report-file json=link.json', /is an input/],
    ['k validate --local -f . --report-file json=in.json', /is an input/],
    ['k validate --local -f - --report-file json=in.json <in.json', /is an input/],
    ['k validate --kubeconfig in.json --report-file json=in.json', /is an input/],
    ['check --report-file json=out --report-file junit=./out', /given twice/],
    ['k validate --local -f absent.json --report-file json=out --report-file yaml=in.json', /absent\.json/],
  ]) {
    it(`touches no file for ${script}`, async () => {
      const result = await shell(script)
      assertExit(result, 2)
      assert.match(result.stderr, refusal)
      assert.deepEqual([result.read('in.json'), result.has('out')], [DUMP, false])
    })
  }

  it('prints the verdict and writes the other files when one cannot be written', async () => {
    const result = await shell('check --report-file json=absent/out --report-file json=out')
    assertExit(result, 2)
    assert.match(result.stderr, /report file absent\/out: ENOENT/)
    assert.match(result.stdout, /^Not ready: /m)
    assert.equal(JSON.parse(result.read('out')).state, 'pending')
  })

  it('writes to a FIFO', async () => {
    const result = await shell('mkfifo out; cat out & check -q --report-file json=out; wait')
    assert.equal(JSON.parse(result.stdout).state, 'pending')
  })

  it('gives up on a FIFO that nothing reads', async () => {
    const result = await shell('mkfifo out; check --report-file json=out')
    assertExit(result, 2)
    assert.match(result.stderr, /nothing reads this FIFO/)
  })

  it('adds to /dev/stdout, which may be a file', async () => {
    const result = await shell('echo before >out; check --report-file junit=/dev/stdout >>out')
    assert.match(result.read('out'), /^before\nNAME [^]*<\/testsuites>\n$/)
  })

  it('ends a watch of what never changes when its reader does, and aims its hint at the context', async () => {
    const plane = await sharedPlane()
    const namespace = await plane.api.namespace()
    const paused = deployment(namespace, 'web')
    await plane.api.create({...paused, spec: {...paused.spec, paused: true}})
    const {context} = (await plane.run(`wait deploy/web -n ${namespace} --for=condition=Progressing=Unknown -o json`))
      .report
    const result = await shell(`k describe deploy/web -n ${namespace} --context ${context} -w | sed '/Next/q'`, plane)
    assert.match(
      result.stdout,
      new RegExp(`Next: kubectl rollout resume deployment/web -n ${namespace} --context ${context}\n$`),
    )
  })
})
