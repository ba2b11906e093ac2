import type {Look} from '../../kinds/kind.js'
import {clusterTime} from '../../model/cluster-time.js'
import {ReadFault} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject, listOrNone} from '../../model/reader.js'
import {readAutoscalerStatus, type AutoscalerStatus} from './autoscaler.js'
import {nodeGroupsOf, startingIn, unjoinedIn, type NodeGroup} from './group-members.js'
import type {ClusterOptions} from './options.js'
import {roleOf} from './roles.js'
import {SYSTEM_NAMESPACE} from './static-pods.js'

export type NodeFinding = Finding & {object: KubeObject}

/** The nodes and their groups, which several checks need, and what `--max-unready-nodes` makes of them. */
export interface Census {
  /** By name. A forgiven node is an advisory. */
  nodes: ReadonlyMap<string, NodeFinding>
  groups: readonly NodeGroup[]
  autoscaler: AutoscalerStatus & {fault?: ReadFault}
  /** True if some workers are unready or unjoined, and few enough to be forgiven. */
  forgiving: boolean
}

const STATUS_MAP = {group: '', kind: 'ConfigMap', namespace: SYSTEM_NAMESPACE, name: 'cluster-autoscaler-status'}
const LAST_UPDATED = 'cluster-autoscaler.kubernetes.io/last-updated'

// The text can be a megabyte, and most passes see the same object again.
const parsedStatuses = new WeakMap<KubeObject, unknown>()

async function parsedStatus(map: KubeObject): Promise<unknown> {
  if (!parsedStatuses.has(map)) {
    const {load, CORE_SCHEMA} = await import('js-yaml')
    try {
      parsedStatuses.set(map, load(textAt(map, 'data.status') ?? '', {schema: CORE_SCHEMA}))
    } catch {
      // Versions before 1.30 write prose.
      parsedStatuses.set(map, undefined)
    }
  }
  return parsedStatuses.get(map)
}

async function readAutoscaler(look: Look): Promise<Census['autoscaler']> {
  try {
    const map = await findObject(look.read, STATUS_MAP)
    if (!map) return {groups: []}
    const now = await clusterTime(look)
    return readAutoscalerStatus(await parsedStatus(map), map.metadata.annotations?.[LAST_UPDATED], now)
  } catch (error) {
    if (error instanceof ReadFault) return {groups: [], fault: error}
    throw error
  }
}

export function forgiven(found: Finding): Finding {
  return {...found, advisory: true, message: `${found.message} (within --max-unready-nodes)`}
}

export async function takeCensus(look: Look, wanted: ClusterOptions): Promise<Census> {
  const [objects, autoscaler] = await Promise.all([
    listOrNone(look.read, {group: '', kind: 'Node'}),
    wanted.checks.includes('node-groups') ? readAutoscaler(look) : {groups: []},
  ])
  const groups = nodeGroupsOf(objects, wanted.groups, autoscaler.groups)
  const judged = objects.map((object) => ({
    ...objectFinding(object, look.judge(object)),
    object,
    role: roleOf(object),
  }))
  const unready = judged.filter(({role, state}) => role === 'worker' && state !== 'ready')
  const unjoined = groups.reduce(
    (sum, group) => sum + (group.role === 'worker' ? unjoinedIn(group) + startingIn(group).length : 0),
    0,
  )
  const lacking = unready.length + unjoined
  const forgiving = lacking > 0 && lacking <= wanted.maxUnreadyNodes

  const nodes = new Map<string, NodeFinding>(judged.map((node) => [node.object.metadata.name, node]))
  for (const node of forgiving ? unready : []) nodes.set(node.object.metadata.name, {...node, ...forgiven(node)})
  return {nodes, groups, autoscaler, forgiving}
}
