import assert from 'node:assert/strict'
import {includesRevision} from '../../../src/kinds/gitops/revision-match.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {condition, NOW, object, workload} from '../built-in/objects.js'
import {application, COMMIT, helmRelease, kustomization} from './objects.js'

describe('--revision', () => {
  for (const [revision, same, others] of [
    [
      `main@sha1:${COMMIT}`,
      [COMMIT, '0123abc', '0123ABC', 'sha1:0123abc', `main@sha1:${COMMIT}`],
      ['012', '123abcd', 'sha1', `dev@sha1:${COMMIT}`],
    ],
    [`release/1/${COMMIT}`, ['0123abc'], ['release']],
    [`refs/tags/v1.2.3@sha1:${COMMIT}`, ['v1.2.3', '1.2.3'], ['v1.2', 'v1.2.30']],
    [`1.2.3_4@sha256:${COMMIT}`, ['1.2.3+4', '0123abc'], ['1.2.3']],
    ['1.2.3+0123abcd0123', ['1.2.3', COMMIT, '0123abc', '1.2.3+0123abcd0123'], ['1.2', '1.2.3+0123abcd0124']],
    ['1.2.3-rc.1', ['1.2.3-rc.1'], ['1.2.3']],
    ['20260301', ['20260301'], ['2026']],
  ]) {
    it(`knows ${revision}`, () => {
      assert.deepEqual(
        [...same, ...others].filter((wanted) => includesRevision([revision], wanted)),
        same,
      )
    })
  }

  async function stateAt(revision, objects, words = [`${objects[0].kind.toLowerCase()}/${objects[0].metadata.name}`]) {
    const targets = words.map((word) => word.split('/')).map(([type, name]) => ({form: 'typed', type, name}))
    const probe = resourcesProbe({targets, revision, inspecting: {}, namespace: 'shop'})
    return stateOf(await probe({read: new FileSource(objects), now: NOW}))
  }

  const at = (number, status) =>
    workload('Deployment', {metadata: {annotations: {'deployment.kubernetes.io/revision': number}}, status})
  const stuck = at('2', {
    availableReplicas: 0,
    conditions: [condition('Progressing', 'False', 'ProgressDeadlineExceeded')],
  })
  const applied = {lastAppliedRevision: `main@sha1:${COMMIT}`}
  const stalled = [condition('Ready', 'False', 'BuildFailed'), condition('Stalled', 'True', 'BuildFailed')]
  const attempting = {...applied, lastAttemptedRevision: 'main@sha1:beefbeef', conditions: stalled}
  const history = [1, 3, 2].map((version) => ({version, chartVersion: `1.0.${version}`}))
  const rolledBack = helmRelease('app', [], {status: {history, lastAttemptedRevision: '2.0.0'}})
  const tagged = {revision: COMMIT, comparedTo: {source: {targetRevision: 'v2'}}}

  for (const [title, revision, objects, state] of [
    ['a Deployment that is there', '2', [at('2')], 'ready'],
    ['a Deployment that is past it', '2', [at('10')], 'failed'],
    ['a Deployment that failed before it', '3', [stuck], 'pending'],
    ['a Deployment that failed at it', '2', [stuck], 'failed'],
    [
      'the objects of the commit before',
      'beefbeef',
      [kustomization('app', [stuck], {status: applied}), stuck],
      'pending',
    ],
    ['the objects of the commit', COMMIT, [kustomization('app', [stuck], {status: applied}), stuck], 'failed'],
    ['a stall on the commit', 'beefbeef', [kustomization('app', [], {status: attempting})], 'failed'],
    ['a stall on another', 'cafecafe', [kustomization('app', [], {status: attempting})], 'pending'],
    [
      'the origin of an OCI artifact',
      COMMIT,
      [kustomization('app', [], {status: {lastAppliedOriginRevision: `sha1:${COMMIT}`}})],
      'ready',
    ],
    ['the latest chart', '1.0.3', [rolledBack], 'ready'],
    ['an earlier chart', '1.0.2', [rolledBack], 'pending'],
    ['a chart that was only attempted', '2.0.0', [rolledBack], 'pending'],
    ['a tag of Argo CD', 'v2', [application('app', [], {sync: tagged})], 'ready'],
    ['a tag that is not synced', 'v2', [application('app', [], {sync: {...tagged, status: 'OutOfSync'}})], 'pending'],
    ['one of several sources', '0123abc', [application('app', [], {sync: {revisions: ['1.0.0', COMMIT]}})], 'ready'],
    ['another commit of Argo CD', 'beefbeef', [application('app', [], {sync: tagged})], 'pending'],
  ]) {
    it(`is ${state} for ${title}`, async () => assert.equal(await stateAt(revision, objects), state))
  }

  const map = object('ConfigMap', 'map')

  it('is refused where no target could have it', async () => {
    await assert.rejects(stateAt('2', [map]), /no target has such a revision/)
    await assert.rejects(stateAt('2', [map], ['statefulsets']), /no target has such a revision/)
    await assert.rejects(stateAt('0123abc', [at('2')]), /no target has such a revision/)
  })

  it('waits for a target that could have it, and leaves the others alone', async () => {
    assert.equal(await stateAt('2', [map], ['deploy/web']), 'missing')
    assert.equal(await stateAt('2', [map], ['deploy', 'cm']), 'pending')
    assert.equal(await stateAt('2', [map, at('2')], ['deploy', 'cm']), 'ready')
  })
})
