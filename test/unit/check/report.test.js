import assert from 'node:assert/strict'

import {reportOn} from '../../../src/check/report.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {faultFinding, objectFinding} from '../../../src/model/finding.ts'
import {stateOf, withParts} from '../../../src/model/roll-up.ts'
import {kubectl} from '../../../src/model/hint.ts'
import {minReadyProbe} from '../../../src/probes/min-ready.ts'
import {strictProbe} from '../../../src/probes/strict.ts'

function found(title, state, message = state, more = {}) {
  const [kind, name] = title.split('/')
  const object = {apiVersion: 'v1', kind, metadata: {name, namespace: 'shop'}, data: {key: 'hunter2'}}
  return {...objectFinding(object, {state, reason: 'Why', message}), ...more}
}

const inStates = (states) => states.split(' ').map((state, index) => found(`Pod/p${index}`, state))
const report = (findings, more) => reportOn({findings, state: stateOf(findings), ...more}, {command: 'wait'}, 0)

describe('the state of the whole', () => {
  const cases = {
    'ready ready': 'ready',
    'ready unknown': 'unknown',
    'unknown pending': 'pending',
    'pending failed': 'failed',
    'ready missing': 'pending',
    'unknown missing': 'pending',
    'missing missing': 'missing',
  }
  for (const [states, expected] of Object.entries(cases)) {
    it(`of ${states} is ${expected}`, () => assert.equal(stateOf(inStates(states)), expected))
  }

  it('of nothing is not ready', () => assert.equal(stateOf([]), 'missing'))

  it('counts an advisory only under --strict', async () => {
    const findings = [withParts(found('Pod/a', 'ready'), [found('Pod/b', 'pending', 'odd', {advisory: true})])]
    assert.equal(stateOf(findings), 'ready')
    assert.equal(report(await strictProbe(async () => findings)()).message, 'Pod/b: odd, which holds up Pod/a')
  })

  const quorums = [
    ['ready ready failed', {count: 2}, 'ready'],
    ['ready pending failed', {count: 2}, 'pending'],
    ['ready failed failed', {count: 2}, 'failed'],
    ['ready ready', {count: 3}, 'pending'],
    ['ready pending pending', {percent: 34}, 'pending'],
    ['ready pending pending', {percent: 33}, 'ready'],
    ['missing missing', {count: 3}, 'missing'],
  ]
  for (const [states, minimum, expected] of quorums) {
    it(`of ${states} with --min-ready ${JSON.stringify(minimum)} is ${expected}`, async () => {
      assert.equal(stateOf(await minReadyProbe(async () => inStates(states), minimum)()), expected)
    })
  }

  it('never outvotes a selection that could not be listed', async () => {
    const unseen = faultFinding({id: 'pods', title: 'pods'}, new ReadFault('Forbidden', 'forbidden'))
    assert.equal(stateOf(await minReadyProbe(async () => [...inStates('ready'), unseen], {percent: 50})()), 'unknown')
  })
})

describe('a report', () => {
  const stuck = (name, causes) => found(`Deployment/${name}`, 'pending', '0 of 2 available', {causes})

  it('merges alike pods into one blocker, and opens its sentence with the cause', () => {
    const {blockers, message} = report([
      stuck(
        'web',
        ['a', 'b'].map((name) => found(`Pod/${name}`, 'pending', 'no image')),
      ),
    ])
    assert.deepEqual(
      blockers.map(({title, count}) => [title, count]),
      [['Pod/a', 2]],
    )
    assert.equal(message, '2 Pods: no image, which holds up Deployment/web (0 of 2 available)')
  })

  it('names one dead node once, for all that it holds up', () => {
    const onNode = (name) =>
      stuck(name, [found(`Pod/${name}`, 'pending', name, {causes: [found('Node/n1', 'pending')]})])
    const {blockers} = report([onNode('web'), onNode('db')])
    assert.deepEqual(
      blockers.map(({title, count, targets}) => [title, count, targets.length]),
      [['Node/n1', 1, 2]],
    )
  })

  it('keeps apart targets that are each absent or stuck', () => {
    const findings = [stuck('a', []), stuck('b', []), found('Pod/c', 'missing'), found('Pod/d', 'missing')]
    assert.equal(report(findings).blockers.length, 4)
  })

  it('names one outage once', () => {
    const fault = new ReadFault('ConnectionRefused', 'refused')
    const {blockers, message} = report(inStates('ready ready').map((subject) => faultFinding(subject, fault)))
    assert.deepEqual([blockers.length, message], [1, 'refused'])
  })

  it('is not ready while the stability window is open', () => {
    const {ready, state, blockers} = report(inStates('ready'), {holding: 'ready for 1s of 5s'})
    assert.deepEqual([ready, state, blockers[0].reason], [false, 'pending', 'NotStable'])
  })

  it('says what restarted the window', () => {
    const unstable = {holding: 'ready for 1s of 5s', resets: 2, lastBreak: 'Pod/p0: crashed'}
    const {blockers, message} = report(inStates('ready'), unstable)
    for (const text of [message, blockers[0].message]) assert.match(text, /2 restarts \(the last: Pod\/p0: crashed\)/)
  })

  it('takes both reasons of a failing pull for one blocker', () => {
    const pods = ['ErrImagePull', 'ImagePullBackOff'].map((reason) => found(`Pod/${reason}`, 'pending', 'x', {reason}))
    assert.equal(report([stuck('web', pods)]).blockers.length, 1)
  })

  it('does not let alike pods crowd another target out of its sentence', () => {
    const {message} = report([...inStates('pending pending pending pending pending'), stuck('web', [])])
    assert.equal(message, 'Pod/p0, Pod/p1, Pod/p2 and 2 more: pending; Deployment/web: 0 of 2 available')
  })

  it('names each of two nodes that say the same', () => {
    const nodes = ['n1', 'n2'].map((name) => found(`Node/${name}`, 'pending', 'down'))
    assert.match(report([stuck('web', nodes)]).message, /^Node\/n1: down; Node\/n2: down, which hold up/)
  })

  it('does not repeat a target that is also a part of another', () => {
    const whole = withParts(found('Cluster/prod', 'ready'), [stuck('web', [])])
    assert.equal(
      report([whole, stuck('web', [])]).message,
      'Deployment/web: 0 of 2 available, which holds up Cluster/prod',
    )
  })

  it('tells namesakes apart by their namespace', () => {
    const elsewhere = found('Deployment/web', 'ready', '', {ref: {namespace: 'staging'}})
    assert.match(report([elsewhere, stuck('web', [])]).message, /^Deployment\/web \(shop\): /)
  })

  const crashing = (owner, name) => {
    const pod = found(`Pod/${name}`, 'pending', 'exits 1', {hint: kubectl(['logs', name])})
    pod.object.metadata.ownerReferences = [{name: owner, controller: true}]
    return pod
  }

  it('keeps apart two programs that crash alike', () => {
    const targets = ['web', 'db'].map((name) => stuck(name, [crashing(name, `${name}-a`), crashing(name, `${name}-b`)]))
    assert.deepEqual(
      report(targets).blockers.map(({title, count}) => [title, count]),
      [
        ['Pod/web-a', 2],
        ['Pod/db-a', 2],
      ],
    )
  })

  it('takes one quota for one blocker, whichever workloads it refuses', () => {
    const hint = kubectl(['describe', 'resourcequota'], 'shop')
    const refused = (title) => stuck(title.split('/')[1], [found(title, 'pending', 'over quota', {hint})])
    const {blockers} = report([refused('ReplicaSet/web'), refused('StatefulSet/db')])
    assert.deepEqual(
      blockers.map(({targets}) => targets.length),
      [2],
    )
  })

  it('keeps its sentence short, and names the targets whose causes it leaves out', () => {
    const long = (name) => stuck(name, [found(`Node/${name}`, 'pending', name.repeat(100))])
    assert.equal(
      report(['a', 'b', 'c'].map(long)).message,
      `Node/a: ${'a'.repeat(100)}, which holds up Deployment/a; and 2 more problems, in Deployment/b, Deployment/c`,
    )
  })

  it('leads with an error among the causes of one target', () => {
    const causes = [
      found('Plane/a', 'pending', 'upgrading'),
      found('Machine/b', 'pending', 'no capacity', {severity: 'Error'}),
    ]
    assert.match(report([stuck('web', causes)]).message, /^Machine\/b: no capacity/)
  })

  it('counts what `everything` could not judge', () => {
    const unseen = (title, more) => found(title, 'unknown', '', {advisory: true, ...more})
    const findings = [
      ...inStates('ready ready'),
      unseen('Kind/a', {ref: undefined}),
      unseen('Widget/a'),
      unseen('Widget/b'),
    ]
    const {message} = reportOn({findings, state: 'ready'}, {everything: true}, 0)
    assert.equal(message, 'all 2 objects; 1 kind and 2 objects not judged')
  })

  it('grows with the findings, not with the paths to them', () => {
    const service = found('Service/web', 'pending', '', {
      causes: Array.from({length: 100}, (_, index) => found(`Pod/p${index}`, 'pending')),
    })
    const routes = Array.from({length: 1000}, (_, index) =>
      found(`Ingress/i${index}`, 'pending', '', {causes: [service]}),
    )
    const {findings, blockers} = report(routes)
    assert.deepEqual(
      blockers.map(({count, targets}) => [count, targets.length]),
      [[100, 1000]],
    )
    assert.equal(findings[0].causes[0].causes.length, 100)
    assert.deepEqual([findings[999].causes[0].title, findings[999].causes[0].omitted], ['Service/web', 100])
    assert.ok(JSON.stringify(findings).length < 1e6)
  })

  it('cuts a tree at 32 levels, and still names the cause below', () => {
    let chain = found('Pod/root', 'pending')
    for (let level = 0; level < 300; level++) chain = found(`Link/l${level}`, 'pending', '', {causes: [chain]})
    const {findings, blockers} = report([chain])
    const depthOf = ({causes: [next], omitted}) => (next ? 1 + depthOf(next) : omitted)
    assert.deepEqual([depthOf(findings[0]), blockers[0].title], [32, 'Pod/root'])
  })

  const destination = {kubeconfig: 'my config', context: 'hub', token: 'hunter2', server: 'https://me:hunter2@a.test'}
  for (const [where, place, flags] of [
    ['the context that was named', {}, "--kubeconfig 'my config' --context hub --server https://a.test"],
    [
      'a member of a fleet',
      {context: 'eu', cluster: 'eu'},
      "--kubeconfig 'my config' --context eu --server https://a.test",
    ],
    ['a workload cluster', {cluster: 'fleet/prod'}, '--kubeconfig prod.kubeconfig'],
  ]) {
    it(`aims a hint at ${where}`, () => {
      const findings = [found('Cluster/c', 'pending', '', {...place, parts: [crashing('web', 'a')]})]
      const made = reportOn({findings, state: 'pending'}, {destination}, 0)
      for (const {hint} of [made.blockers[0], made.findings[0].parts[0]]) assert.equal(hint, `kubectl logs a ${flags}`)
    })
  }

  it('holds nothing of the objects but their names', () => {
    assert.doesNotMatch(JSON.stringify(report([stuck('web', [found('Secret/s', 'pending')])])), /hunter2/)
  })
})
