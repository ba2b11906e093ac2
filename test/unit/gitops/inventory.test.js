import assert from 'node:assert/strict'
import fc from 'fast-check'
import {blockersOf} from '../../../src/check/blockers.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {createExplainer} from '../../../src/probes/causes/explain.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {allFindings} from '../../support/findings.js'
import {condition, NOW, object, workload} from '../built-in/objects.js'
import {failing, refusing, scenes} from '../built-in/scenes.js'
import {application, helmRelease, kustomization} from './objects.js'

const well = workload('Deployment', {name: 'well'})
const sick = workload('Deployment', {name: 'sick', status: {availableReplicas: 0}})
const annotated = (annotations) => ({...sick, metadata: {...sick.metadata, annotations}})
const job = object('Job', 'seed', {status: {}})
const jobEvent = (reason) => object('Event', reason, {reason, involvedObject: {kind: 'Job', name: 'seed'}})

/** "STATE", then the titles of the blockers, then the reasons of the advisories. */
async function outcomeOf(owner, others, inspecting = {}) {
  const pass = {read: new FileSource([owner, ...others]), now: NOW}
  const found = await lookFor(pass, inspecting).inspect(owner)
  const explained = await createExplainer({inspecting, logLines: 0})([found], pass)
  const advisories = allFindings(explained).filter(({advisory}) => advisory)
  const blockers = blockersOf(explained).map(({title}) => title.split('/')[1])
  return [found.state, ...blockers, ...advisories.map(({reason}) => reason)].join(' ')
}

describe('what a GitOps object stands for', () => {
  const role = {apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: {name: 'system:a_b'}}
  const stuck = workload('Deployment', {
    name: 'stuck',
    status: {availableReplicas: 0, conditions: [condition('Progressing', 'False', 'ProgressDeadlineExceeded')]},
  })
  const labels = {'helm.toolkit.fluxcd.io/name': 'app', 'helm.toolkit.fluxcd.io/namespace': 'shop'}
  const labelled = {...sick, metadata: {...sick.metadata, labels}}
  const older = helmRelease('app', [], {status: {inventory: undefined}})
  const [inner, child] = [helmRelease('inner', [sick]), application('child', [sick], {health: 'Degraded'})]
  const unready = (reason, more) => kustomization('app', [sick], {ready: 'False', reason, ...more})
  const source = {
    ...kustomization('git', [], {ready: 'False'}),
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'GitRepository',
  }
  const sourced = kustomization('app', [], {ready: 'False', spec: {sourceRef: {kind: 'GitRepository', name: 'git'}}})
  const hook = {group: 'batch', kind: 'Job', namespace: 'shop', name: 'seed', hookType: 'PreSync', hookPhase: 'Running'}
  const syncing = {operationState: {phase: 'Running', syncResult: {resources: [hook]}}}
  const ignored = kustomization('ignored', [kustomization('ignored'), inner])
  ignored.metadata.annotations = {'kustomize.toolkit.fluxcd.io/reconcile': 'disabled'}
  const middle = kustomization('middle', [inner])
  const elsewhere = {destination: {name: 'edge'}}

  for (const [title, owner, others, expected, options] of [
    ['healthy objects', kustomization('app', [well, role]), [well, role, sick], 'ready'],
    ['an unready one', kustomization('app', [well, sick]), [well, sick], 'pending sick'],
    ['an unready one, with --shallow', kustomization('app', [sick]), [sick], 'ready', {shallow: true}],
    ['a failed one', helmRelease('app', [stuck]), [stuck], 'failed stuck'],
    ['an absent one', kustomization('app', [sick]), [well], 'pending sick'],
    ['a kind that the input lacks', kustomization('app', [well, sick]), [], 'ready NotSeen'],
    ['a HelmRelease within', kustomization('app', [inner]), [inner, sick], 'pending sick'],
    [
      'what an ignored one holds too',
      kustomization('app', [ignored, middle]),
      [ignored, middle, inner, sick],
      'pending sick',
    ],
    ['labels in place of an inventory', older, [labelled], 'pending sick'],
    [
      'labels, on what is excluded',
      older,
      [labelled],
      'ready',
      {exclusionIn: () => ({has: ({name}) => name === 'sick'})},
    ],
    ['no inventory, and the objects of others', older, [sick], 'ready'],
    ['a kubeConfig', kustomization('app', [sick], {spec: {kubeConfig: {}}}), [sick], 'ready OtherCluster'],
    [
      'one that Flux ignores',
      kustomization('app', [sick]),
      [annotated({'kustomize.toolkit.fluxcd.io/ssa': 'Ignore'})],
      'ready RollingOut',
    ],
    [
      'a Job that completed and went',
      kustomization('app', [job]),
      [object('Job', 'x'), jobEvent('Completed')],
      'ready',
    ],
    ['a Job that failed and went', kustomization('app', [job]), [jobEvent('DeadlineExceeded')], 'failed seed'],
    ['a Job that went untold', kustomization('app', [job]), [object('Job', 'x')], 'ready OutcomeNotSeen'],
    ['a failed health check', unready('HealthCheckFailed'), [sick], 'pending sick'],
    ['a fault of its own beside', unready('BuildFailed'), [sick], 'pending app sick'],
    ['a source that is not ready', sourced, [source], 'pending app git'],
    ['Degraded', application('app', [well, sick], {health: 'Degraded'}), [well, sick], 'pending sick'],
    ['Healthy over an unready workload', application('app', [sick]), [sick], 'pending sick'],
    ['Healthy over what Argo CD judges itself', application('app', [job]), [job], 'ready'],
    ['Healthy over one to be pruned', application('app', [sick], {resource: {requiresPruning: true}}), [sick], 'ready'],
    [
      'one that Argo CD ignores',
      application('app', [sick]),
      [annotated({'argocd.argoproj.io/ignore-healthcheck': 'true'})],
      'ready RollingOut',
    ],
    ['an app of apps', application('app', [child]), [child, sick], 'pending sick'],
    ['a sync at a hook', application('app', [], {status: syncing}), [job], 'pending app seed'],
    ['Healthy elsewhere', application('app', [sick], elsewhere), [sick], 'ready OtherCluster'],
    [
      'Degraded elsewhere',
      application('app', [sick], {...elsewhere, health: 'Degraded'}),
      [sick],
      'pending app OtherCluster',
    ],
  ]) {
    it(`${owner.kind}, ${title}: ${expected}`, async () =>
      assert.equal(await outcomeOf(owner, others, options), expected))
  }

  // prettier-ignore
  scenes([
    ['a Job that went, whose Events are refused', [kustomization('app', [job])], 'ready +NotChecked', refusing('Event')],
    ['a Job that went, whose Events cannot be read just now', [kustomization('app', [job])], 'unknown ServerError +ServerError', failing('Event')],
  ])

  it('is unready just when it reaches what is unready, whatever the circles', () => {
    const owners = fc.record({
      holds: fc.subarray([0, 1, 2, 3, 4]),
      sick: fc.constantFrom('no', 'no', 'no', 'own', 'part'),
    })
    const property = fc.asyncProperty(fc.array(owners, {minLength: 5, maxLength: 5}), async (graph) => {
      const objects = graph.map((node, at) => {
        const members = [...node.holds.map((to) => kustomization(`k${to}`)), node.sick === 'part' ? sick : well]
        return kustomization(`k${at}`, members, {ready: node.sick === 'own' ? 'False' : 'True'})
      })
      const pass = {read: new FileSource([...objects, well, sick]), now: NOW}
      const look = lookFor(pass, {failAfter: 60_000})
      const found = await Promise.all(objects.map((each) => look.inspect(each)))
      const explained = await createExplainer({inspecting: {}, logLines: 0})(found, pass)
      for (const [at, {state}] of explained.entries()) {
        const reached = new Set([at])
        for (const from of reached) for (const to of graph[from].holds) reached.add(to)
        assert.equal(state, [...reached].every((each) => graph[each].sick === 'no') ? 'ready' : 'pending')
      }
    })
    return fc.assert(property, {seed: 1, numRuns: 100})
  })
})
