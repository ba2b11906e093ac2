import type {KubeObject} from '../../model/object.js'

export const ROLES = ['control-plane', 'api-server', 'etcd', 'worker'] as const
export type Role = (typeof ROLES)[number]

/** The values of these labels differ between distributions, so only the key counts. */
export function hasRoleLabel({metadata: {labels = {}}}: KubeObject, role: string): boolean {
  return `node-role.kubernetes.io/${role}` in labels || labels['kubernetes.io/role'] === role
}

export function roleOf(node: KubeObject): Role {
  if (hasRoleLabel(node, 'master')) return 'control-plane'
  return ROLES.find((role) => hasRoleLabel(node, role)) ?? 'worker'
}

export const KOPS_GROUP_LABEL = 'kops.k8s.io/instancegroup'

// kOps comes first, since its Karpenter nodes carry both labels.
const GROUP_LABELS = [
  KOPS_GROUP_LABEL,
  'eks.amazonaws.com/nodegroup',
  'cloud.google.com/gke-nodepool',
  'kubernetes.azure.com/agentpool',
  'agentpool',
  'karpenter.sh/nodepool',
]

export function groupNameOf({metadata: {labels}}: KubeObject): string | undefined {
  return GROUP_LABELS.map((key) => labels?.[key]).find(Boolean)
}
