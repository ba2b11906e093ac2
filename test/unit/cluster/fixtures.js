import {blockersOf} from '../../../src/check/blockers.ts'
import {clusterOptionsFrom} from '../../../src/check/cluster-options.ts'
import {blocks} from '../../../src/model/finding.ts'
import {rollUp} from '../../../src/model/state.ts'
import {clusterProbe} from '../../../src/probes/cluster/probe.ts'
import {FileSource} from '../../../src/sources/file-source.ts'

const NOW = Date.parse('2026-01-01T12:00:00Z')
export const CONTROL_PLANE = {'node-role.kubernetes.io/control-plane': ''}

export function secondsAgo(seconds) {
  return new Date(NOW - seconds * 1000).toISOString()
}

export function inGroup(name) {
  return {'kops.k8s.io/instancegroup': name}
}

export function node(name, {ready = true, labels, annotations, spec, conditions = [], version = 'v1.34.3'} = {}) {
  const status = {
    nodeInfo: {kubeletVersion: version},
    conditions: [{type: 'Ready', status: ready ? 'True' : 'False'}, ...conditions],
  }
  return {apiVersion: 'v1', kind: 'Node', metadata: {name, labels, annotations}, spec, status}
}

export function pod(name, options = {}) {
  const {
    ready = true,
    on = 'a',
    priority = 'system-node-critical',
    phase = 'Running',
    owner,
    status,
    ...metadata
  } = options
  const ownerReferences = owner && [{apiVersion: 'v1', kind: owner, name: 'owner', controller: true}]
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {name, namespace: 'kube-system', ownerReferences, ...metadata},
    spec: {nodeName: on, priorityClassName: priority, containers: [{name: 'main', image: 'example.test/main'}]},
    status: {
      phase,
      conditions: [{type: 'Ready', status: ready ? 'True' : 'False'}],
      containerStatuses: [{name: 'main', ready, state: {running: {}}}],
      ...status,
    },
  }
}

export function workload(
  kind,
  name,
  {ready, of, priority = 'system-cluster-critical', namespace = 'kube-system', conditions},
) {
  const counts =
    kind === 'DaemonSet'
      ? {
          desiredNumberScheduled: of,
          currentNumberScheduled: of,
          updatedNumberScheduled: of,
          numberReady: ready,
          numberAvailable: ready,
        }
      : {replicas: of, updatedReplicas: of, readyReplicas: ready, availableReplicas: ready}
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: {name, namespace, generation: 1},
    spec: {replicas: of, selector: {matchLabels: {app: name}}, template: {spec: {priorityClassName: priority}}},
    status: {observedGeneration: 1, ...counts, conditions},
  }
}

const ANSWERS = {
  '/readyz?verbose': '[+]ping ok\n[+]etcd ok\nreadyz check passed\n',
  '/version': '{"gitVersion": "v1.34.3"}',
}

/** The objects as a live cluster, where every kind is served. */
export function liveReader(objects) {
  const files = new FileSource(objects)
  return {
    live: true,
    typeOf: (kind) => files.typeOf(kind),
    list: (query) => files.list(query).then((found) => (found === 'not-served' ? [] : found)),
    get: async (path) => ({status: 200, body: ANSWERS[path]}),
  }
}

/** One pass with these flags. `declared` stands for the groups of an `--instance-groups` file. */
export async function validate(objects, {declared = [], ...flags} = {}, read = liveReader(objects)) {
  const options = await clusterOptionsFrom(flags)
  const findings = await clusterProbe({...options, groups: [...options.groups, ...declared]}, {})({read, now: NOW})
  const blockers = blockersOf(findings)
  return {
    findings,
    blockers,
    state: rollUp(findings.filter(blocks).map(({state}) => state)),
    why: blockers.map(({title, reason, message}) => `${title} ${reason}: ${message}`).join('\n'),
    check: (id) => findings.find((found) => found.id === id),
  }
}
