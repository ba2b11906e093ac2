import pLimit from 'p-limit'

import {crd, pod, until} from '../../test/support/index.js'
import {readyDeployment, unreadyDeployment} from '../../test/support/settled.js'
import {ownedBy, podStatus, SINCE, UNPULLABLE} from './dumps.js'

const WRITERS = 12

export function times(count, make) {
  const limit = pLimit(WRITERS)
  return Promise.all(Array.from({length: count}, (_, index) => limit(() => make(index))))
}

export async function seedDeployments(api, count, make = readyDeployment) {
  const namespace = await api.namespace('bench')
  const objects = await times(count, (index) => api.create(make(namespace, `app-${index}`, {bench: 'yes'})))
  return {namespace, objects}
}

/** Namespaces with two unready Deployments each, and a user who may read those namespaces and nothing else. */
export async function seedTeams(plane, count) {
  const {api} = plane
  const {name, kubeconfig} = await plane.user([])
  const [apiVersion, apiGroup] = ['rbac.authorization.k8s.io/v1', 'rbac.authorization.k8s.io']
  const rules = [{apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch']}]
  await api.apply({apiVersion, kind: 'ClusterRole', metadata: {name: 'team'}, rules})
  const binding = {roleRef: {apiGroup, kind: 'ClusterRole', name: 'team'}, subjects: [{apiGroup, kind: 'User', name}]}
  const teams = await times(count, async () => {
    const namespace = await api.namespace('team')
    await api.create({apiVersion, kind: 'RoleBinding', metadata: {namespace, name: 'team'}, ...binding})
    return Promise.all(['web', 'worker'].map((each) => api.create(unreadyDeployment(namespace, each))))
  })
  return {objects: teams.flat(), kubeconfig}
}

/** Adds the nodes with these numbers, and 30 running pods on each, of which one is critical. */
export async function seedCluster({api, kubelet}, from, to) {
  const namespaces = await times(20, () => api.namespace('team'))
  await times(to - from, async (index) => {
    const nodeName = `node-${from + index}`
    await kubelet.addNode(nodeName, {labels: {'karpenter.sh/nodepool': `pool-${index % 5}`}})
    for (let each = 0; each < 30; each++) {
      const podSpec = {nodeName, priorityClassName: each === 0 ? 'system-node-critical' : undefined}
      const object = pod(each === 0 ? 'kube-system' : namespaces[each % 20], `${nodeName}-pod-${each}`, {podSpec})
      await api.create({...object, status: podStatus(true, {running: {startedAt: SINCE}})})
    }
  })
}

/** Custom kinds, of which every tenth has a ready object. Gives the names of all kinds that can be unready. */
export async function seedKinds(api, count) {
  const definitions = await times(count, (index) => api.create(crd(`operator-${index % 30}.test`, `Thing${index}`)))
  await times(count, async (index) => {
    const {group, names} = definitions[index].spec
    await until(() => api.request('GET', `/apis/${group}/v1/${names.plural}`).catch(() => false))
    const status = {conditions: [{type: 'Ready', status: 'True'}]}
    if (index % 10 === 0)
      await api.create({apiVersion: `${group}/v1`, kind: names.kind, metadata: {name: 'one'}, status})
  })
  return ['all', 'nodes', 'namespaces', 'pvc', 'ingresses', 'crds', ...definitions.map(({metadata}) => metadata.name)]
}

/** A Deployment whose pods all fail to pull their image. */
export async function seedFailingPods(api, count) {
  const namespace = await api.namespace('failing')
  const annotations = {'deployment.kubernetes.io/revision': '1'}
  const status = {observedGeneration: 1, replicas: count}
  const wanted = unreadyDeployment(namespace, 'web')
  wanted.spec.replicas = count
  const deployment = await api.create({
    ...wanted,
    metadata: {...wanted.metadata, annotations},
    status: {...status, updatedReplicas: count},
  })
  const metadata = {...wanted.metadata, name: 'web-1', annotations, ownerReferences: ownedBy(deployment)}
  const replicaSet = await api.create({...wanted, kind: 'ReplicaSet', metadata, status})
  await times(count, (index) => {
    const object = pod(namespace, `web-1-${index}`, {labels: {app: 'web'}})
    object.metadata.ownerReferences = ownedBy(replicaSet)
    return api.create({...object, status: podStatus(false, UNPULLABLE)})
  })
  return namespace
}
