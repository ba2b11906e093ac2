import assert from 'node:assert/strict'

import {assertExit, barePlane, crd, podTemplate, sideBySide, uniqueName} from '../support/index.js'
import {configMap, deploymentStatus, readyDeployment, unreadyDeployment} from '../support/settled.js'

describe('a wait', () => {
  const it = sideBySide()
  let plane

  before(async () => (plane = await barePlane()))

  async function given(make, ...names) {
    const ns = await plane.api.namespace()
    return [ns, ...(await Promise.all(names.map((name) => plane.api.create(make(ns, name)))))]
  }
  const setAvailable = (object, count) => plane.api.patchStatus(object, deploymentStatus(count))

  it('goes on until a namespace, a kind, an object and a first match appear', async () => {
    const [ns, group] = [uniqueName('late'), `${uniqueName('late')}.test`]
    const status = {conditions: [{type: 'Ready', status: 'True'}]}
    const widget = {apiVersion: `${group}/v1`, kind: 'Widget', metadata: {namespace: ns, name: 'w'}, status}
    const waits = [
      plane.start('wait -f - --interval 200ms -o json', {stdin: JSON.stringify([widget, configMap(ns, 'c')])}),
      plane.start(`wait widgets.${group} -n ${ns} --interval 200ms -o json`),
    ]
    await Promise.all(waits.map((wait) => wait.untilStderr(/missing/)))
    await plane.api.create({apiVersion: 'v1', kind: 'Namespace', metadata: {name: ns}})
    await plane.api.installCrd(crd(group, 'Widget'))
    await Promise.all([plane.api.create(widget), plane.api.create(configMap(ns, 'c'))])
    for (const wait of waits) assertExit(await wait.result, 0)
  })

  it('learns of a change from its watch, with no poll due', async () => {
    const [ns, web] = await given(unreadyDeployment, 'web')
    const wait = plane.start(`wait deploy/web -n ${ns} --interval 1h --timeout 2h -o json`)
    await wait.untilStderr(/^\d{4}-\d\d-\d\dT.*pending/m)
    await setAvailable(web, 1)
    const {report} = await wait.result
    assert.deepEqual([report.ready, report.outcome, report.command], [true, 'met', 'wait'])
  })

  it('follows a selection as members join and leave', async () => {
    const [ns, first] = await given(unreadyDeployment, 'first')
    const wait = plane.start(`wait deploy -n ${ns} -o json`)
    await wait.untilStderr(/first/)
    const joiner = await plane.api.create(unreadyDeployment(ns, 'joiner'))
    await plane.api.delete(first)
    await wait.untilStderr(/joiner/)
    await setAvailable(joiner, 1)
    const result = await wait.result
    assertExit(result, 0)
    assert.deepEqual(
      result.report.findings.map(({title}) => title),
      ['Deployment/joiner'],
    )
  })

  it('does not pass two objects that are ready only in turn', async () => {
    const [ns, a, b] = await given(unreadyDeployment, 'a', 'b')
    await setAvailable(a, 1)
    const wait = plane.start(`wait deploy a b -n ${ns} -o json`)
    await wait.untilStderr(/Deployment\/b.*pending/)
    await setAvailable(a, 0)
    await setAvailable(b, 1)
    await wait.untilStderr(/Deployment\/b.*ready/)
    const result = await wait.kill('SIGTERM')
    assertExit(result, 143)
    assert.equal(result.report.outcome, 'interrupted')
    assert.deepEqual(
      result.report.blockers.map(({title}) => title),
      ['Deployment/a'],
    )
  })

  it('restarts the stability window at a flap', async () => {
    const [ns, web] = await given(readyDeployment, 'web')
    const wait = plane.start(`wait deploy/web -n ${ns} --stable-for 4s -o json`)
    await wait.untilStderr(/of 4s/)
    await setAvailable(web, 0)
    await wait.untilStderr(/0 of 1/)
    const mendedAt = performance.now()
    await setAvailable(web, 1)
    assertExit(await wait.result, 0)
    assert.ok(performance.now() - mendedAt >= 4000)
  })

  it('is not ready when it is stopped inside the window', async () => {
    const [ns] = await given(readyDeployment, 'web')
    const wait = plane.start(`validate deploy/web -n ${ns} --wait 1h --count 3 --interval 10m -o json`)
    await wait.untilStderr(/1 of 3/)
    const result = await wait.kill('SIGINT')
    assertExit(result, 130)
    assert.deepEqual([result.report.state, result.report.blockers[0].reason], ['pending', 'NotStable'])
  })

  it('has one deadline for all, and blames only what is stuck', async () => {
    const [ns] = await given(readyDeployment, 'a', 'b', 'c', 'd')
    await plane.api.create(unreadyDeployment(ns, 'stuck'))
    const result = await plane.run(`wait deploy -n ${ns} --timeout 3s -o json`)
    assertExit(result, 1)
    const {outcome, summary, blockers} = result.report
    assert.deepEqual([outcome, summary.ready, blockers.map(({title}) => title)], ['timeout', 4, ['Deployment/stuck']])
    assertExit(await plane.run(`wait deploy -n ${ns} --min-ready 80%`), 0)
    assertExit(await plane.run(`wait deploy -n ${ns} --min-ready 5 --timeout 0`), 1)
  })

  it('ends at once on failed, unless told to wait through it', async () => {
    const [ns, group] = [await plane.api.namespace(), `${uniqueName('stall')}.test`]
    await plane.api.installCrd(crd(group, 'Widget'))
    const status = (type) => ({conditions: [{type, status: 'True'}]})
    const metadata = {namespace: ns, name: 'w'}
    const widget = await plane.api.create({
      apiVersion: `${group}/v1`,
      kind: 'Widget',
      metadata,
      status: status('Stalled'),
    })
    assertExit(await plane.run(`wait widgets.${group}/w -n ${ns} --timeout 1h`), 3)
    const patient = plane.start(`wait widgets.${group}/w -n ${ns} --no-fail-fast`)
    await patient.untilStderr(/failed/)
    await plane.api.patchStatus(widget, status('Ready'))
    assertExit(await patient.result, 0)
  })

  it('remembers the outcome of a Job that is removed as it finishes', async () => {
    const spec = {ttlSecondsAfterFinished: 0, template: podTemplate('once', {podSpec: {restartPolicy: 'Never'}})}
    const [ns, job] = await given(
      (namespace, name) => ({apiVersion: 'batch/v1', kind: 'Job', metadata: {namespace, name}, spec}),
      'once',
    )
    const waits = ['job/once', 'jobs'].map((target) =>
      plane.start(`wait ${target} -n ${ns} --interval 1h --timeout 2h -o json`),
    )
    await plane.api.patchStatus(job, {active: 1})
    for (const wait of waits) await wait.untilStderr(/pending/)
    await plane.api.patchStatus(job, {active: 7})
    for (const wait of waits) await wait.untilStderr(/\b7 [a-z]/)
    // Stopped, so that it cannot look between the two writes.
    for (const wait of waits) wait.child.kill('SIGSTOP')
    const now = new Date().toISOString()
    const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({type, status: 'True'}))
    await plane.api.patchStatus(job, {active: 0, succeeded: 1, startTime: now, completionTime: now, conditions})
    await plane.api.delete(job)
    for (const wait of waits) wait.child.kill('SIGCONT')
    for (const wait of waits) assert.match((await wait.result).report.message, /since removed/)
  })
})
