// The objects of a cluster as kOps makes it, for a plane with the controllers and the kubelet stand-in.

import {pod, workload} from './manifests.js'

export const CONTROL_PLANE_NODES = ['control-plane-a', 'control-plane-b', 'control-plane-c']
export const WORKERS = ['nodes-a-1', 'nodes-a-2', 'nodes-a-3', 'nodes-b-1', 'nodes-b-2']

const CONTROL_PLANE_ROLE = 'node-role.kubernetes.io/control-plane'

/** A node of examples/instance-groups.yaml, whose name gives its group. */
export function joinNode({kubelet}, name, {ready = true} = {}) {
  const isWorker = WORKERS.includes(name)
  const labels = {
    'kops.k8s.io/instancegroup': isWorker ? name.replace(/-\d$/, '') : name,
    [isWorker ? 'node-role.kubernetes.io/node' : CONTROL_PLANE_ROLE]: '',
  }
  const taints = isWorker ? [] : [{key: CONTROL_PLANE_ROLE, effect: 'NoSchedule'}]
  return kubelet.addNode(name, {ready, labels, spec: {taints}})
}

export function startStaticPods({api}, nodeName) {
  const podSpec = {nodeName, priorityClassName: 'system-cluster-critical'}
  return Promise.all(
    ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'etcd-manager-main'].map((component) =>
      api.create(pod('kube-system', `${component}-${nodeName}`, {labels: {'k8s-app': component}, podSpec})),
    ),
  )
}

export const DNS_IMAGE = 'example.test/coredns:1'

/** The network plugin on every node, and DNS. */
export function installAddons({api}) {
  const network = {priorityClassName: 'system-node-critical', tolerations: [{operator: 'Exists'}]}
  const dns = {priorityClassName: 'system-cluster-critical'}
  return Promise.all([
    api.create(workload('DaemonSet', 'kube-system', 'cilium', {podSpec: network})),
    api.create(workload('Deployment', 'kube-system', 'coredns', {replicas: 2, image: DNS_IMAGE, podSpec: dns})),
  ])
}
