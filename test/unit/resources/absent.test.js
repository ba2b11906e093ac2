import assert from 'node:assert/strict'
import {ReadFault} from '../../../src/model/errors.ts'
import {listingBy} from '../../../src/model/reader.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {goalFrom} from '../../../src/probes/goals/goal.ts'
import {resourcesProbe} from '../../../src/probes/resources/probe.ts'
import {manifestTarget} from '../../../src/probes/resources/target.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {ago, NOW, object} from '../built-in/objects.js'

describe('an object of a manifest that is absent', () => {
  const map = object('ConfigMap', 'map')
  const job = (spec, annotations) => object('Job', 'seed', {spec, metadata: {annotations}})
  const expiring = job({ttlSecondsAfterFinished: 0})
  const event = (reason, uid = 'a', age = 60) =>
    object('Event', reason + uid, {reason, lastTimestamp: ago(age), involvedObject: {kind: 'Job', name: 'seed', uid}})

  it('does not meet --for=create by the Events of an earlier run', async () => {
    const options = {goal: await goalFrom(['create']), inspecting: {}, defaultNamespace: 'shop'}
    const probe = resourcesProbe({...options, targets: [manifestTarget(expiring)]})
    assert.equal(stateOf(await probe({read: new FileSource([event('Completed')]), now: NOW})), 'missing')
  })

  it('may be an earlier run where only a name is given', async () => {
    const probe = resourcesProbe({
      targets: [{form: 'typed', type: 'job', name: 'seed'}],
      inspecting: {},
      namespace: 'shop',
    })
    const [found] = await probe({read: new FileSource([object('Job', 'other'), event('Completed')]), now: NOW})
    assert.deepEqual([found.state, found.parts.map(({reason}) => reason)], ['ready', ['MayBeEarlierRun']])
  })

  async function stateWith(manifest, read) {
    const probe = resourcesProbe({
      targets: [map, manifest].map(manifestTarget),
      inspecting: {},
      defaultNamespace: 'shop',
    })
    return stateOf(await probe({read, now: NOW}))
  }

  for (const [created, state] of [
    [9, 'pending'],
    [90, 'ready'],
  ]) {
    it(`is ${state} where a run of ${created}s ago was seen to go, and another completed 60s ago`, async () => {
      const read = new FileSource([map, event('Completed')])
      const run = object('Job', 'seed', {metadata: {uid: 'b', creationTimestamp: ago(created)}})
      read.removed = ({kind}) => (kind === 'Job' ? [run] : [])
      assert.equal(await stateWith(expiring, read), state)
    })
  }

  for (const [reason, state] of [
    ['Forbidden', 'ready'],
    ['ServerError', 'unknown'],
  ]) {
    it(`is ${state} as a hook whose Events are answered with ${reason}`, async () => {
      const files = new FileSource([map, object('Job', 'other')])
      const read = listingBy(files, (query) =>
        query.kind === 'Event' ? Promise.reject(new ReadFault(reason, 'no')) : files.list(query),
      )
      assert.equal(await stateWith(job(expiring.spec, {'helm.sh/hook': 'test'}), read), state)
    })
  }

  for (const [title, manifests, events, state] of [
    ['a Job that completed', [expiring], [event('SuccessfulCreate'), event('Completed')], 'ready'],
    ['a Job that failed', [expiring], [event('BackoffLimitExceeded')], 'failed'],
    ['a Job that only had a warning', [expiring], [event('FailedCreate')], 'missing'],
    [
      'a Job whose next run did not finish',
      [expiring],
      [event('Completed'), event('SuccessfulCreate', 'b', 9)],
      'missing',
    ],
    ['a Job whose next run completed', [expiring], [event('DeadlineExceeded'), event('Completed', 'b', 9)], 'ready'],
    ['a Job with no time to live', [job({})], [event('Completed')], 'missing'],
    ['a hook of Helm', [map, job({}, {'helm.sh/hook': 'test'})], [], 'ready'],
    ['a hook of Argo CD', [map, job({}, {'argocd.argoproj.io/hook': 'PreSync'})], [], 'ready'],
    ['a hook, and nothing else', [job({}, {'helm.sh/hook': 'test'})], [], 'missing'],
    ['a hook that failed', [map, job(expiring.spec, {'helm.sh/hook': 'test'})], [event('DeadlineExceeded')], 'failed'],
  ]) {
    it(`is ${state} as ${title}`, async () => {
      const probe = resourcesProbe({targets: manifests.map(manifestTarget), inspecting: {}, defaultNamespace: 'shop'})
      assert.equal(stateOf(await probe({read: new FileSource([map, ...events]), now: NOW})), state)
    })
  }
})
