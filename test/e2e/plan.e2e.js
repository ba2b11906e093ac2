import assert from 'node:assert/strict'
import {once} from 'node:events'
import {readFileSync} from 'node:fs'
import {createRequire} from 'node:module'
import {createServer} from 'node:net'

import {assertExit, barePlane, reservePort, sideBySide, uniqueName} from '../support/index.js'
import {configMap, deploymentStatus, readyDeployment, requestsIn, unreadyDeployment} from '../support/settled.js'

const rows = ({report}) => report.findings.map(({id, state, reason}) => `${id} ${state} ${reason}`)

describe('a plan, on a cluster', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await barePlane()))

  const planOf = (...stages) => plane.write(`${uniqueName('plan')}.json`, {version: 1, stages})
  const flag = (name, more) => ({name, targets: [`cm/${name}`], ...more})
  async function namespaceWith(...makers) {
    const ns = await plane.api.namespace()
    for (const make of makers) await plane.api.create(typeof make === 'string' ? configMap(ns, make) : make(ns))
    return ns
  }

  it('starts a stage only after those that it needs, and others side by side', async () => {
    const ns = await namespaceWith()
    const probe = plane.write(`${ns}.json`, configMap(ns, 'probe'))
    const plan = planOf(flag('a'), {name: 'dry-run', probe: [probe]}, flag('beside', {needs: []}))
    const look = await plane.run(`validate --plan ${plan} -n ${ns} -o json -v 6`)
    assertExit(look, 1)
    assert.deepEqual(rows(look), [
      'stage/a missing NotFound',
      'stage/dry-run pending NotStarted',
      'stage/beside missing NotFound',
    ])
    assert.deepEqual(
      look.report.blockers.map(({title}) => title),
      ['ConfigMap/a', 'ConfigMap/beside'],
    )
    assert.doesNotMatch(look.stderr, /dryRun/)

    const wait = plane.start(`wait --plan ${plan} -n ${ns} -o json`)
    await wait.untilStderr(/NotStarted/)
    await plane.api.create(configMap(ns, 'a'))
    await wait.untilStderr(/Stage\/dry-run ready/)
    await plane.api.create(configMap(ns, 'beside'))
    const result = await wait.result
    assertExit(result, 0)
    const spansOf = (id) => result.report.timeline.filter((span) => span.id === id).map(({reason}) => reason)
    assert.deepEqual(spansOf('stage/dry-run'), ['NotStarted', 'Ready'])
    assert.equal(spansOf(`ConfigMap/${ns}/a`)[0], 'NotFound')
  })

  it('does not pass while an earlier stage is broken again', async () => {
    const ns = await namespaceWith('a')
    const wait = plane.start(`wait --plan ${planOf(flag('a'), flag('b'))} -n ${ns} -o json`)
    await wait.untilStderr(/Stage\/b missing/)
    await plane.api.delete(configMap(ns, 'a'))
    await wait.untilStderr(/Stage\/a missing.*broke again/)
    await plane.api.create(configMap(ns, 'b'))
    await wait.untilStderr(/Stage\/b ready/)
    const result = await wait.kill()
    assertExit(result, 130)
    assert.match(result.report.message, /^Stage\/a: was ready, and broke again: ConfigMap\/a/)
  })

  it('ends when a stage is past its own timeout, but not for one that passed within it', async () => {
    const ns = await namespaceWith('a', (ns) => unreadyDeployment(ns, 'web'))
    const plan = planOf(flag('a', {timeout: '10s'}), {name: 'web', targets: ['deploy/web'], timeout: '1s'}, flag('c'))
    const junit = plane.write(`${ns}.xml`, '')
    const result = await plane.run(`wait --plan ${plan} -n ${ns} --timeout 1h -o json --report-file junit=${junit}`)
    assertExit(result, 1)
    assert.equal(result.report.outcome, 'timeout')
    assert.match(result.report.message, /^Stage\/web: past its timeout of 1s: .*Deployment\/web/)
    const suites = [
      ...readFileSync(junit, 'utf8').matchAll(/<testsuite name="(.*?)" tests="1" failures="(\d)".*skipped="(\d)"/g),
    ]
    assert.deepEqual(
      suites.map((match) => match.slice(1).join(' ')),
      ['Stage/a 0 0', 'Stage/web 1 0', 'Stage/c 0 1'],
    )
  })

  it('ends when a stage fails, unless that stage waits through it', async () => {
    const ns = await namespaceWith((ns) => unreadyDeployment(ns, 'web'))
    const web = {name: 'web', targets: ['deploy/web']}
    const [fast, patient] = [{}, {failFast: false}].map((more) =>
      plane.start(`wait --plan ${planOf({...web, ...more})} -n ${ns} -o json`),
    )
    await Promise.all([fast, patient].map((wait) => wait.untilStderr(/Stage\/web pending/)))
    const conditions = [{type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded'}]
    await plane.api.patchStatus(readyDeployment(ns, 'web'), {conditions})
    assertExit(await fast.result, 3)
    await patient.untilStderr(/Stage\/web failed/)
    await plane.api.patchStatus(readyDeployment(ns, 'web'), {...deploymentStatus(1), conditions: null})
    assertExit(await patient.result, 0)
  })

  it('holds the next stage until one has been stable, which a single look does not test', async () => {
    const ns = await namespaceWith('a', 'b')
    const plan = planOf(flag('a', {stableFor: '1s', count: 2, interval: '100ms'}), flag('b'))
    const result = await plane.run(`wait --plan ${plan} -n ${ns} -o json`)
    assertExit(result, 0)
    const held = result.report.timeline.find(({reason}) => reason === 'NotStarted')
    assert.ok(held.toSeconds >= 1)
    assert.match((await plane.run(`validate --plan ${plan} -n ${ns}`)).stdout, /only a wait tests that it stays so/)
  })

  it('runs only the chosen stages, also in the library', async () => {
    const ns = await namespaceWith('b')
    const plan = planOf(flag('a'), flag('b'))
    assert.deepEqual(rows(await plane.run(`describe --plan ${plan} --stage b -n ${ns} -o json`)), [
      'stage/b ready Ready',
    ])
    const {check} = createRequire(import.meta.url)('../../dist/index.cjs')
    assert.equal((await check({plan, stage: ['b'], namespace: ns, kubeconfig: plane.kubeconfig})).ready, true)
  })

  it('shares requests among stages', async () => {
    const ns = await namespaceWith('a')
    const requests = async (count) => {
      const stages = Array.from({length: count}, (_, at) => ({name: `s${at}`, targets: ['configmaps']}))
      return requestsIn((await plane.run(`validate --plan ${planOf(...stages)} -n ${ns} -v 6`)).stderr)
    }
    assert.deepEqual((await requests(5)).filter((line) => /configmaps/.test(line)).length, 1)
  })

  it('asks each stage in its own context', async () => {
    const ns = await namespaceWith('a')
    const [here, away] = [
      plane.config({namespace: ns}),
      plane.config({context: 'away', cluster: {server: `https://127.0.0.1:${await reservePort()}`}}),
    ]
    for (const key of ['clusters', 'users', 'contexts']) here[key].push(...away[key])
    const plan = planOf(flag('a'), flag('b', {context: 'away'}))
    const result = await plane.run(`validate --plan ${plan} -o json`, {kubeconfig: plane.write(`${ns}.config`, here)})
    assert.deepEqual(rows(result), ['stage/a ready Ready', 'stage/b unknown ConnectionRefused'])
    assert.deepEqual([result.report.context, result.report.blockers[0].cluster], ['test,away', 'away'])
  })

  it('ends at the timeout of a stage whose server never answers', async () => {
    const sockets = []
    const frozen = createServer((socket) => sockets.push(socket.on('error', () => {}))).listen(0, '127.0.0.1')
    await once(frozen, 'listening')
    const kubeconfig = plane.writeKubeconfig({cluster: {server: `https://127.0.0.1:${frozen.address().port}`}})
    const result = await plane.run(`wait --plan ${planOf(flag('a', {timeout: '200ms'}))} --timeout 1h -o json`, {
      kubeconfig,
    })
    for (const socket of sockets) socket.destroy()
    frozen.close()
    assertExit(result, 4)
    assert.deepEqual([result.report.outcome, result.report.blockers[0].reason], ['timeout', 'NoAnswer'])
  })

  it('lets stages ask different things of a fleet, and holds the whole for --stable-for', async () => {
    const ns = await namespaceWith('a')
    const plan = planOf(flag('a'), flag('b'))
    const wait = plane.start(`wait --plan ${plan} --all-contexts -n ${ns} --stable-for 500ms -o json`)
    await wait.untilStderr(/Stage\/b missing/)
    await plane.api.create(configMap(ns, 'b'))
    const {report} = await wait.result
    assert.deepEqual(
      report.findings.map(({state, parts}) => `${state} ${parts[0].parts[0].title}`),
      ['ready ConfigMap/a', 'ready ConfigMap/b'],
    )
    const last = report.timeline.findLast(({id}) => id === 'stage/b')
    assert.ok(last.toSeconds - last.fromSeconds >= 0.49)
  })

  it('takes the cluster, names and files in one command, and judges an object once', async () => {
    const ns = await namespaceWith('a', 'b')
    const file = plane.write(`${ns}.json`, configMap(ns, 'a'))
    const result = await plane.run(`validate cluster cm/a cm/b -f ${file} --release r --only api -n ${ns} -o json`)
    assert.deepEqual(
      result.report.findings.map(({state}) => state),
      ['ready', 'ready', 'ready', 'missing'],
    )
    assert.match((await plane.run(`validate -f ${file} ${file}`)).stderr, /looks like a file/)
  })
})
