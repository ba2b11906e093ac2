import {UsageError} from '../../model/errors.js'
import {numberAt, recordAt, textAt, valueAt} from '../../model/fields.js'
import {KOPS_GROUP_LABEL, type Role} from './roles.js'

/** A node group that the user says should exist. */
export interface DeclaredGroup {
  /** The value of its nodes' group label. */
  name: string
  role?: Role
  /** Absent where it scales on demand. */
  size?: number
  /** The kOps role of a group whose machines are not counted, such as `bastion`. */
  exemptAs?: string
}

const KOPS_ROLES = new Map<string, Omit<DeclaredGroup, 'name'>>([
  ['master', {role: 'control-plane', size: 1}],
  ['controlplane', {role: 'control-plane', size: 1}],
  ['apiserver', {role: 'api-server', size: 2}],
  ['node', {role: 'worker', size: 2}],
  ['bastion', {exemptAs: 'bastion'}],
  ['etcd', {exemptAs: 'etcd'}],
  ['scheduler', {exemptAs: 'scheduler'}],
  ['kubecontrollermanager', {exemptAs: 'controller-manager'}],
])

function declaredBy(item: unknown, where: string): DeclaredGroup {
  const name = textAt(item, 'metadata.name')
  if (!name) throw new UsageError(`${where}: an InstanceGroup has no metadata.name`)
  const refuse = (problem: string): UsageError => new UsageError(`${where}: InstanceGroup ${name} ${problem}`)
  const defaults = KOPS_ROLES.get(textAt(item, 'spec.role')?.toLowerCase().replace('-', '') ?? '')
  if (!defaults) throw refuse('needs a spec.role of Master, ControlPlane, APIServer, Node or Bastion')
  if (defaults.exemptAs) return {name, ...defaults}

  const minSize = numberAt(item, 'spec.minSize')
  if (valueAt(item, 'spec.minSize') !== undefined && !(Number.isInteger(minSize) && Number(minSize) >= 0)) {
    throw refuse('has a spec.minSize that is not a whole number')
  }
  const label = recordAt(item, 'spec.nodeLabels')?.[KOPS_GROUP_LABEL]
  const onDemand = textAt(item, 'spec.manager') === 'Karpenter'
  return {
    name: typeof label === 'string' && label ? label : name,
    role: defaults.role,
    size: minSize ?? (onDemand ? undefined : defaults.size),
  }
}

/** Reads what `kops get ig -o yaml` or `-o json` prints. kOps's other kinds, as from `kops get all`, are passed over. */
export function parseInstanceGroups(
  documents: readonly {value: unknown; line: number}[],
  file: string,
): DeclaredGroup[] {
  const groups = new Map<string, DeclaredGroup>()
  for (const {value, line} of documents) {
    const where = `${file}, line ${line}`
    const items: unknown = valueAt(value, 'items') ?? value
    for (const item of Array.isArray(items) ? (items as unknown[]) : [items]) {
      if (textAt(item, 'kind') !== 'InstanceGroup') {
        if (textAt(item, 'apiVersion')?.startsWith('kops.k8s.io/')) continue
        throw new UsageError(`${where}: this is not an InstanceGroup; give the output of kops get ig -o yaml`)
      }
      const group = declaredBy(item, where)
      if (groups.has(group.name)) throw new UsageError(`${where}: the group ${group.name} is declared twice`)
      groups.set(group.name, group)
    }
  }
  if (groups.size === 0) throw new UsageError(`${file} holds no InstanceGroup; give the output of kops get ig -o yaml`)
  return [...groups.values()]
}
