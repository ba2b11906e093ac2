import type {KubeObject} from '../../model/object.js'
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

/** These installers always use static pods, so their absence is no sign of a hosted or built-in control plane. */
export function isFromKopsOrKubeadm({metadata: {labels = {}, annotations = {}}}: KubeObject): boolean {
  return KOPS_GROUP_LABEL in labels || 'kubeadm.alpha.kubernetes.io/cri-socket' in annotations
}

/** What a self-hosted node must run. etcd may be external, so it is needed only if a like node runs it. */
export function componentsNeeded(node: KubeObject, running: ReadonlyMap<KubeObject, readonly KubeObject[]>): string[] {
  if (roleOf(node) === 'api-server') return [API_SERVER]
  const onPeers = [...running]
    .filter(([peer]) => hasRoleLabel(peer, 'etcd') === hasRoleLabel(node, 'etcd'))
    .flatMap(([, pods]) => pods.map(componentOf))
  return [API_SERVER, ...LEADERS, ...ETCD.filter((name) => onPeers.includes(name))]
}
