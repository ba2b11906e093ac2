import {unlessForbidden} from '../../model/attempt.js'
import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {findObject, type Reader} from '../../model/reader.js'
import {hasRoleLabel, KOPS_GROUP_LABEL, roleOf} from './roles.js'

export const SYSTEM_NAMESPACE = 'kube-system'

const API_SERVER = 'kube-apiserver'
export const LEADERS = ['kube-controller-manager', 'kube-scheduler']
const ETCD = ['etcd', 'etcd-manager-main', 'etcd-manager-events']
const COMPONENTS = new Set([API_SERVER, ...LEADERS, ...ETCD])

/** The part of the control plane that a pod is, by kOps's label or kubeadm's. */
export function componentOf({metadata: {namespace, labels}}: KubeObject): string | undefined {
  if (namespace !== SYSTEM_NAMESPACE) return undefined
  return [labels?.['k8s-app'], labels?.component].find((name) => name && COMPONENTS.has(name))
}

// kubeadm 1.34 no longer writes the annotation. It and Talos put the second label on each control-plane node.
// https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/markcontrolplane/markcontrolplane.go
function hasInstallerMark({metadata: {labels = {}, annotations = {}}}: KubeObject): boolean {
  return (
    KOPS_GROUP_LABEL in labels ||
    'node.kubernetes.io/exclude-from-external-load-balancers' in labels ||
    'kubeadm.alpha.kubernetes.io/cri-socket' in annotations
  )
}

/** Its one process is the whole control plane, whatever labels a user has added. */
function isK3sOrK0s(node: KubeObject): boolean {
  return /[+-]k[03]s/.test(textAt(node, 'status.nodeInfo.kubeletVersion') ?? '')
}

/** Whether the installer always uses static pods, so that their absence is no sign of a built-in control plane. */
export async function usesStaticPods(hosts: readonly KubeObject[], read: Reader): Promise<boolean> {
  if (hosts.every(isK3sOrK0s)) return false
  if (hosts.some(hasInstallerMark)) return true
  // Those who run a load balancer on these nodes remove kubeadm's label.
  const query = {group: '', kind: 'ConfigMap', namespace: SYSTEM_NAMESPACE, name: 'kubeadm-config'}
  return (await unlessForbidden(findObject(read, query))) !== undefined
}

/** What a self-hosted node must run. etcd may be external, so it is needed only if a like node runs it. */
export function componentsNeeded(node: KubeObject, running: ReadonlyMap<KubeObject, readonly KubeObject[]>): string[] {
  if (roleOf(node) === 'api-server') return [API_SERVER]
  const onPeers = [...running]
    .filter(([peer]) => hasRoleLabel(peer, 'etcd') === hasRoleLabel(node, 'etcd'))
    .flatMap(([, pods]) => pods.map(componentOf))
  return [API_SERVER, ...LEADERS, ...ETCD.filter((name) => onPeers.includes(name))]
}
