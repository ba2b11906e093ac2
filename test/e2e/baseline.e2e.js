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
    ['cluster --only nodes --exclude node/b', [node('a', 'True'), node('b', 'False')], 0],
    ['cluster --only nodes --exclude node/*', [node('a', 'True')], 1],
  ]) {
    it(`exits ${code} for ${words}`, async () => assertExit(await local(words, objects), code))
  }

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
