import assert from 'node:assert/strict'
import {randomUUID} from 'node:crypto'
import {gzipSync} from 'node:zlib'
import {ReadFault} from '../../../src/model/errors.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {Memory} from '../../../src/model/memory.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {readRelease} from '../../../src/probes/helm/release.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {parseManifests} from '../../../src/sources/files/manifests.ts'
import {ago, NOW, object} from '../built-in/objects.js'

const MANIFEST = `
{apiVersion: v1, kind: ConfigMap, metadata: {name: here, namespace: ""}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: there, namespace: other}}
`

function stored(version, packed) {
  const labels = {owner: 'helm', name: 'web', version: String(version)}
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {name: `sh.helm.release.v1.web.v${version}`, namespace: 'shop', labels, uid: randomUUID()},
    data: {release: btoa(packed.toString('base64'))},
  }
}

function revision(version, status, {manifest = MANIFEST, hooks, ...info} = {}) {
  return stored(version, gzipSync(JSON.stringify({info: {status, ...info}, manifest, hooks})))
}

const parseAll = (text, name) => parseManifests(text, name, () => true)

/** Each call is a pass of one wait, over a list of objects or a reader. */
function waitFor({revision, parse = parseAll} = {}) {
  const [memory, seen] = [new Memory(), new Memory()]
  return (objects) => {
    const look = lookFor({read: Array.isArray(objects) ? new FileSource(objects) : objects, now: 0}, {memory})
    return readRelease('web', {namespace: 'shop', look, revision, seen}, parse)
  }
}

const release = (objects) => waitFor()(objects)
const rollback = (version, status = 'deployed') => revision(version, status, {description: 'Rollback to 1'})

describe('a Helm release', () => {
  it('is its highest revision, with the namespace of the release as the default', async () => {
    const {finding, objects} = await release([revision(10, 'deployed'), revision(9, 'superseded', {manifest: ''})])
    assert.equal(finding.message, 'revision 10 is deployed')
    assert.deepEqual(
      objects.map(({metadata}) => `${metadata.namespace}/${metadata.name}`),
      ['shop/here', 'other/there'],
    )
  })

  for (const [status, expected] of Object.entries({
    deployed: 'ready Deployed 2',
    'pending-upgrade': 'pending PendingUpgrade 2',
    uninstalling: 'pending Uninstalling 2',
    failed: 'failed Failed 2',
    uninstalled: 'missing Uninstalled 2',
    novel: 'unknown Novel 2',
  })) {
    it(`is ${expected.split(' ')[0]} when its status is ${status}`, async () => {
      const {finding, objects} = await release([revision(1, 'deployed'), revision(2, status)])
      assert.equal(`${finding.state} ${finding.reason} ${objects.length}`, expected)
    })
  }

  it('is missing without a Secret, and unknown when Secrets are forbidden', async () => {
    assert.equal((await release([])).finding.state, 'missing')
    const read = {list: () => Promise.reject(new ReadFault('Forbidden', 'cannot list secrets'))}
    assert.equal((await release(read)).finding.reason, 'Forbidden')
  })

  it('says why it failed, short of any object that Helm quoted', async () => {
    const description = 'cannot patch "db" with kind Secret: Invalid value: "{\\"data\\":{\\"key\\":\\"hunter2\\"}}"'
    const {finding} = await release([revision(1, 'failed', {description})])
    assert.equal(finding.message, 'revision 1 is failed: cannot patch "db" with kind Secret: Invalid value: "...')
  })

  for (const [fault, secret] of Object.entries({
    'is not JSON': () => stored(1, gzipSync('hunter2')),
    'is cut short': () => stored(1, gzipSync('{}').subarray(0, 12)),
    'unpacks to more than the limit': () => revision(1, 'deployed', {manifest: ' '.repeat(101 * 2 ** 20)}),
    'has a broken manifest': () => revision(1, 'deployed', {manifest: 'key: *hunter2'}),
  })) {
    it(`is unknown when it ${fault}`, async () => {
      const {finding} = await release([secret()])
      assert.equal(`${finding.state} ${finding.reason}`, 'unknown UnreadableRelease')
      assert.doesNotMatch(finding.message, /hunter2/)
    })
  }

  it('is found in ConfigMaps, also where Secrets are forbidden', async () => {
    const secret = revision(1, 'deployed')
    const files = new FileSource([{...secret, kind: 'ConfigMap', data: {release: atob(secret.data.release)}}])
    const forbidden = new ReadFault('Forbidden', 'cannot list secrets')
    const read = {list: (query) => (query.kind === 'Secret' ? Promise.reject(forbidden) : files.list(query))}
    for (const each of [files, read]) assert.equal((await release(each)).finding.state, 'ready')
  })

  it('skips an object with generateName, and says so', async () => {
    const manifest = `${MANIFEST}---\n{apiVersion: batch/v1, kind: Job, metadata: {generateName: seed-}}`
    const {finding, objects} = await release([revision(1, 'deployed', {manifest})])
    assert.deepEqual([finding.state, objects.length], ['ready', 2])
    assert.match(finding.parts[0].message, /Job\/seed-.*generateName/)
  })

  const [first, upgrading, broken] = [revision(1, 'deployed'), revision(2, 'pending-upgrade'), revision(2, 'failed')]
  const at = (day, ...rest) => revision(...rest, {last_deployed: `2026-01-0${day}T00:00:00Z`})
  const installing = revision(1, 'pending-install')
  for (const [title, wanted, passes, expected] of [
    ['is rolled back', undefined, [[upgrading], [broken, rollback(3, 'pending-rollback')]], 'failed RolledBack'],
    [
      'is rolled back between two passes',
      undefined,
      [[first], [broken, rollback(3)], [rollback(3)]],
      'failed RolledBack',
    ],
    [
      'is upgraded after a rollback',
      undefined,
      [[upgrading], [rollback(3)], [revision(4, 'deployed')]],
      'ready Deployed',
    ],
    [
      'was being rolled back already',
      undefined,
      [[rollback(3, 'pending-rollback')], [rollback(3)]],
      'ready Deployed RolledBack',
    ],
    [
      'is uninstalled while it installs',
      undefined,
      [[installing], [revision(1, 'uninstalling')], []],
      'failed Uninstalled',
    ],
    ['loses the record of its upgrade', undefined, [[first, upgrading], [first]], 'failed RevisionDiscarded'],
    [
      'is installed anew between two passes',
      undefined,
      [[at(1, 2, 'failed')], [at(2, 1, 'deployed')]],
      'ready Deployed',
    ],
    ['is installed anew', undefined, [[installing], [], [first]], 'ready Deployed'],
    ['is uninstalled once deployed', undefined, [[first], []], 'missing NotFound'],
    ['has failed before the wanted revision', '3', [[broken]], 'pending AwaitingRevision'],
    ['is at the wanted revision', '1', [[first]], 'ready Deployed'],
    ['is past the wanted revision', '1', [[first, upgrading]], 'failed RevisionReplaced'],
    ['had the wanted revision rolled back', '2', [[broken, rollback(3)]], 'failed RolledBack'],
  ]) {
    it(`that ${title} is ${expected}`, async () => {
      const pass = waitFor({revision: wanted})
      let last
      for (const records of passes) last = (await pass(records)).finding
      assert.equal([last.state, last.reason, ...last.parts.map(({reason}) => reason)].join(' '), expected)
    })
  }

  it('gates on the hook that runs now, and not on the run that a rollback copied', async () => {
    const job = {apiVersion: 'batch/v1', kind: 'Job', metadata: {generateName: 'migrate-'}}
    const live = {
      ...job,
      metadata: {...job.metadata, namespace: 'shop', name: 'migrate-x'},
      status: {conditions: [{type: 'Failed', status: 'True'}]},
    }
    const begunAt = async (time) => {
      const hooks = [
        {manifest: JSON.stringify(job), events: ['pre-rollback'], last_run: {phase: 'Running', started_at: time}},
      ]
      const {finding, objects} = await release([
        live,
        revision(2, 'pending-rollback', {hooks, last_deployed: '2026-01-02T00:00:00Z'}),
      ])
      return [finding.state, objects.length]
    }
    assert.deepEqual(await begunAt('2026-01-02T00:00:01Z'), ['failed', 0])
    assert.deepEqual(await begunAt('2026-01-01T00:00:00Z'), ['pending', 2])
  })

  for (const [title, status, begun, failed, expected] of [
    ['is waited on while Helm may yet replace it', 'pending-upgrade', 14, 60, 'pending'],
    ['is waited on if it does not say since when', 'pending-upgrade', 14, undefined, 'pending'],
    ['fails once Helm has had the time', 'pending-upgrade', 16, 60, 'failed'],
    ['fails if it did so in this revision', 'pending-upgrade', 14, 5, 'failed'],
    ['fails once Helm has finished', 'deployed', 1, 60, 'failed'],
  ]) {
    it(`has an object that has failed, which ${title}`, async () => {
      const conditions = [{type: 'Failed', status: 'True', lastTransitionTime: failed && ago(failed)}]
      const job = object('Job', 'seed', {status: {conditions}})
      const record = revision(2, status, {manifest: JSON.stringify(job), last_deployed: ago(begun)})
      const target = {form: 'release', read: (query) => readRelease('web', query, parseAll)}
      const probe = resourcesProbe({targets: [target], inspecting: {}, defaultNamespace: 'shop'})
      assert.equal(stateOf(await probe({read: new FileSource([record, job]), now: NOW})), expected)
    })
  }

  it('is decoded again only when its Secret has changed', async () => {
    let parses = 0
    const parse = (...args) => (parses++, parseManifests(...args))
    const secret = revision(1, 'pending-install')
    const pass = waitFor({parse})
    await pass([secret])
    await pass([structuredClone(secret)])
    assert.equal(parses, 1)
    const updated = {...revision(1, 'deployed'), metadata: {...secret.metadata, resourceVersion: '2'}}
    assert.equal((await pass([updated])).finding.state, 'ready')
  })
})
