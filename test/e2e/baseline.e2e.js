import assert from 'node:assert/strict'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {assertExit, barePlane, ROOT, runPlugin, sideBySide, temporaryFolder} from '../support/index.js'
import {sceneOn} from '../support/scene.js'
import {readyDeployment, unreadyDeployment} from '../support/settled.js'

const titles = (entries) => entries.map(({title}) => title).sort()

function saved(content) {
  const path = join(temporaryFolder(), 'before.json')
  writeFileSync(path, typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content)
  return path
}

const local = (words, objects) => runPlugin(`validate ${words} --local -f - -o json`, {stdin: JSON.stringify(objects)})

/** `null` is absent. */
function web(available, conditions) {
  if (available === null) return readyDeployment('shop', 'other')
  const object = readyDeployment('shop', 'web')
  const status = {...object.status, replicas: 3, updatedReplicas: 3, availableReplicas: available, conditions}
  return {...object, spec: {...object.spec, replicas: 3}, status}
}
const GAVE_UP = [{type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded'}]

const node = (name, status) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: {name},
  status: {conditions: [{type: 'Ready', status}]},
})
const pod = (name) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: {namespace: 'shop', name, generateName: 'web-'},
  status: {phase: 'Pending'},
})

describe('--baseline', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await barePlane()))

  for (const [title, words, before, after, code] of [
    ['as bad as before', 'deploy', [web(1)], [web(1)], 0],
    ['better, but not ready', 'deploy', [web(1)], [web(2)], 0],
    ['failed as before', 'deploy', [web(1, GAVE_UP)], [web(1, GAVE_UP)], 0],
    ['no longer failed', 'deploy', [web(1, GAVE_UP)], [web(1)], 0],
    ['fewer ready', 'deploy', [web(2)], [web(1)], 1],
    ['now failed', 'deploy', [web(1)], [web(1, GAVE_UP)], 3],
    ['ready before', 'deploy', [web(3)], [web(2)], 1],
    ['now absent', 'deploy/web', [web(1)], [web(null)], 5],
    ['an empty baseline', 'deploy -l app=web', [web(null)], [web(null)], 5],
    [
      'the same node down',
      'cluster --only nodes',
      [node('a', 'True'), node('b', 'False')],
      [node('a', 'True'), node('b', 'False')],
      0,
    ],
    [
      'another node down',
      'cluster --only nodes',
      [node('a', 'True'), node('b', 'False')],
      [node('a', 'False'), node('b', 'True')],
      1,
    ],
    ['a pod that was replaced', 'pods', [pod('web-aaaaa')], [pod('web-bbbbb')], 0],
    ['one more such pod', 'pods', [pod('web-aaaaa')], [pod('web-aaaaa'), pod('web-bbbbb')], 1],
  ]) {
    it(`exits ${code} for ${title}`, async () => {
      const baseline = saved((await local(words, before)).stdout)
      assertExit(await local(`${words} --baseline ${baseline}`, after), code)
    })
  }

  for (const [asked, then, code] of [
    ['--for=condition=Migrated', '', 1],
    ['--for=condition=Migrated', '--for=condition=Seeded', 1],
    ['--for=condition=Migrated', '--for=condition=Migrated', 0],
    ['--for=delete', '', 1],
    ['--for=ready', '', 0],
    ['--revision 7', '', 1],
  ]) {
    it(`exits ${code} for ${asked} by a baseline of ${then || 'readiness'}`, async () => {
      const object = web(1)
      object.metadata.annotations = {'deployment.kubernetes.io/revision': '1'}
      const baseline = saved((await local(`deploy ${then}`.trim(), [object])).stdout)
      assertExit(await local(`deploy ${asked} --baseline ${baseline}`, [object]), code)
    })
  }

  it('does not call gone what the check merely leaves out', async () => {
    const [kept, db, old] = [web(1), readyDeployment('shop', 'db'), readyDeployment('shop', 'old')]
    const baseline = saved((await local('deploy', [kept, db, old])).stdout)
    for (const words of ['deploy/web', 'deploy --exclude deploy/db']) {
      const {report} = await local(`${words} --baseline ${baseline}`, [kept, db])
      assert.deepEqual(titles(report.baseline.gone), ['Deployment/old'])
    }
  })

  it('keeps contexts apart, in the reports of a fleet, a plan and one cluster', async () => {
    const {namespace} = await sceneOn(plane)
    await plane.api.create(unreadyDeployment(namespace, 'web'))
    const config = plane.config()
    config.contexts.push({...config.contexts[0], name: 'two'})
    const run = (words) => plane.run(`validate ${words} -n ${namespace} -o json`, {kubeconfig: saved(config)})
    const stage = (name, more) => ({name, targets: ['deploy'], needs: [], ...more})
    const plan = `--plan ${saved({version: 1, stages: [stage('here'), stage('there', {context: 'two'})]})}`
    const [ofPlan, ofFleet] = await Promise.all([run(plan), run('deploy --all-contexts')])
    for (const before of [ofPlan, ofFleet]) {
      for (const words of [plan, 'deploy', 'deploy --context two']) {
        const result = await run(`${words} --baseline ${saved(before.report)}`)
        assertExit(result, 0)
        assert.deepEqual(result.report.baseline, {new: [], mended: [], gone: []})
      }
    }
    const [here, there] = ofPlan.report.findings
    const wasReady = {...there, state: 'ready', parts: [{...there.parts[0], state: 'ready'}]}
    const result = await run(`${plan} --baseline ${saved({...ofPlan.report, findings: [here, wasReady]})}`)
    assert.deepEqual(
      result.report.findings.map(({state}) => state),
      ['ready', 'pending'],
    )
  })

  it('says what is new, what is mended and what has gone', async () => {
    const scene = await sceneOn(plane)
    const {namespace} = scene
    const [, mended] = await Promise.all(
      ['old', 'mended'].map((name) => plane.api.create(unreadyDeployment(namespace, name))),
    )
    const gone = await plane.api.create(readyDeployment(namespace, 'gone'))
    const baseline = `--baseline ${saved(await scene.report('validate deploy', 1))}`
    const forgiven = await scene.report(`validate deploy --strict ${baseline}`, 0)
    assert.deepEqual(titles(forgiven.advisories), ['Deployment/mended', 'Deployment/old'])

    await plane.api.patchStatus(mended, readyDeployment().status)
    await Promise.all([plane.api.delete(gone), plane.api.create(unreadyDeployment(namespace, 'new'))])
    const report = await scene.report(`validate deploy ${baseline}`, 1)
    assert.deepEqual(Object.values(report.baseline).map(titles), [
      ['Deployment/new'],
      ['Deployment/mended'],
      ['Deployment/gone'],
    ])
    assert.deepEqual(titles(report.blockers), ['Deployment/new'])
    const {stdout} = await plane.run(`validate deploy -n ${namespace} ${baseline}`)
    assert.match(stdout, /new: Deployment\/new; mended: Deployment\/mended; gone: Deployment\/gone/)
  })

  it('forgives in each context of a fleet, and nothing by a baseline that is unknown', async () => {
    const scene = await sceneOn(plane)
    await plane.api.create(unreadyDeployment(scene.namespace, 'web'))
    const before = await scene.report('validate deploy --all-contexts', 1)
    await scene.report(`validate deploy --all-contexts --baseline ${saved(before)}`, 0)
    await scene.report(`validate deploy --all-contexts --baseline ${saved({...before, state: 'unknown'})}`, 1)
  })

  it('takes a report of the first release, and one that PowerShell saved', async () => {
    const folder = join(ROOT, 'test/fixtures/released')
    assertExit(
      await runPlugin('validate --local -f objects.yaml --rules rules.yaml --baseline rules-report.json', {
        cwd: folder,
      }),
      0,
    )
    const baseline = saved(Buffer.from(`\ufeff${(await local('deploy', [web(1)])).stdout}`, 'utf16le'))
    assertExit(await local(`deploy --baseline ${baseline}`, [web(1)]), 0)
  })

  for (const [title, change, error] of [
    ['an empty file', () => '', /is empty/],
    ['a manifest', () => web(1), /is no report/],
    ['a report that was cut short', (report) => JSON.stringify(report).slice(0, -9), /before\.json/],
    ['a later format', (report) => ({...report, schemaVersion: 2}), /later schemaVersion/],
    ['a report with no findings', (report) => ({...report, findings: undefined}), /no valid findings/],
    ['another context', (report) => ({...report, context: 'staging', server: undefined}), /another cluster.*staging/],
    ['a namesake of the context', (report) => ({...report, server: 'https://127.0.0.1:1'}), /another cluster/],
  ]) {
    it(`refuses ${title}`, async () => {
      const {report} = await plane.run('validate ns/default -o json')
      const result = await plane.run(`validate ns/default --baseline ${saved(change(report))}`)
      assertExit(result, 2)
      assert.match(result.stderr, error)
    })
  }
})

describe('--exclude', () => {
  const it = sideBySide()
  const manifest = [web(1), readyDeployment('shop', 'db')]

  for (const [words, objects, code] of [
    ['--exclude deploy/web', manifest, 0],
    ['--exclude Deployment.apps/*e*', manifest, 0],
    ['--exclude deploy/we', manifest, 1],
    ['--exclude svc/web', manifest, 1],
    ['--exclude deployments', manifest, 5],

    ['deploy --all --for=delete --exclude deploy', manifest, 0],
    ['cluster deploy/web --only nodes --exclude deploy', [node('a', 'True'), web(1)], 0],
    ['cluster --only nodes --exclude node/b', [node('a', 'True'), node('b', 'False')], 0],
    ['cluster --only nodes --exclude node/*', [node('a', 'True')], 1],
  ]) {
    it(`exits ${code} for ${words}`, async () => assertExit(await local(words, objects), code))
  }

  it('says so when it leaves no object to probe', async () => {
    const plane = await barePlane()
    const result = await plane.run(`validate --probe ${saved(web(1))} --exclude deploy`)
    assertExit(result, 5)
    assert.match(result.stdout, /--exclude leaves none/)
  })

  it('drops an object of a manifest whose kind is not served', async () => {
    const plane = await barePlane()
    const objects = [
      {apiVersion: 'v1', kind: 'Namespace', metadata: {name: 'default'}},
      {apiVersion: 'absent.test/v1', kind: 'Policy', metadata: {name: 'p'}},
    ]
    assertExit(await plane.run('validate -f - --exclude policies', {stdin: JSON.stringify(objects)}), 0)
    assertExit(await plane.run('validate -f - --exclude policies.other.test', {stdin: JSON.stringify(objects)}), 1)
  })
})
