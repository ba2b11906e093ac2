import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import Ajv from 'ajv'
import {assertExit, deployment, ROOT, sharedPlane, sideBySide, uniqueName, until} from '../support/index.js'
import {startInTerminal} from '../support/terminal.js'

/** The published schema allows new fields. This copy does not, so that none goes undocumented. */
function closedSchema() {
  const close = (_, value) => (value?.properties ? {...value, additionalProperties: false} : value)
  return JSON.parse(readFileSync(join(ROOT, 'schemas/report.schema.json'), 'utf8'), close)
}

describe('output', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await sharedPlane()))

  async function brokenApp(behaviour) {
    const namespace = await plane.api.namespace()
    const image = `example.test/${uniqueName('web')}:1`
    await plane.kubelet.set(image, behaviour)
    await plane.api.create(deployment(namespace, 'web', {image, replicas: 2}))
    return {target: `deploy/web -n ${namespace}`, mend: () => plane.kubelet.set(image, 'run')}
  }

  it("has every field in the schema, and none of a container's escapes", async () => {
    const {target} = await brokenApp({does: 'crash', exitCode: 7, logs: ['\x1b[2J\x1b]0;title\x07no database']})
    const report = await until(async () => {
      const {report} = await plane.run(`describe ${target} --show-conditions all -o json`)
      return report.blockers[0]?.logs && report
    })
    const ajv = new Ajv()
    assert.ok(ajv.validate(closedSchema(), report), ajv.errorsText())
    assert.deepEqual(report.blockers[0].logs, ['no database'])
  })

  it('flushes each JSON line as it happens, and ends with the report', async () => {
    const {target, mend} = await brokenApp('unpullable')
    const wait = plane.start(`wait ${target} -o jsonl`)
    await wait.untilStdout(/"type":"blocker".*ImagePullBackOff/)
    await mend()
    const result = await wait.result
    assertExit(result, 0)
    const events = result.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    assert.equal(events.findLast(({type}) => type === 'change').state, 'ready')
    assert.deepEqual([events.at(-1).type, events.at(-1).outcome], ['report', 'met'])
  })

  it('prints the tree into a pipe again when it changes', async () => {
    const {target, mend} = await brokenApp('unpullable')
    const watch = plane.start(`describe ${target} --watch`)
    await watch.untilStdout(/└─2 Pods\.\.\. +pending +ImagePullBackOff/)
    await mend()
    await watch.untilStdout(/^Ready: /m)
    assert.ok(!(await watch.kill()).stdout.includes('\x1b'))
  })

  it('shows the cause live on a terminal, and gives way to the report at Ctrl-C', async () => {
    const {target} = await brokenApp('unpullable')
    const terminal = startInTerminal(`wait ${target}`, plane)
    await terminal.untilShown(/Waiting \w+ of 5m[^]*ImagePullBackOff/)
    terminal.type('\x03')
    assert.equal(await terminal.exitCode, 130, terminal.screen)
    assert.match(terminal.screen.slice(terminal.screen.lastIndexOf('\x1b')), /^.{5}NAME [^]*\nInterrupted after /)
  })
})
