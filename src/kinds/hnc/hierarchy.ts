import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, textAt, textsAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind, Look} from '../kind.js'
import {notChecked} from '../leaves.js'
import {lists} from '../reads.js'
import {faultsOn, HNC, notReconciled} from './conditions.js'

function inPlace(hierarchy: KubeObject): Verdict {
  const parent = textAt(hierarchy, 'spec.parent')
  const children = textsAt(hierarchy, 'status.children').length
  const place = parent ? `under namespace ${parent}` : 'a root'
  return ready('Active', children > 0 ? `${place}, with ${counted(children, 'child namespace')}` : place)
}

/** A healthy leaf has an empty status. */
function judgeHierarchy(hierarchy: KubeObject): Verdict {
  return faultsOn(hierarchy) ?? (recordAt(hierarchy, 'status') ? inPlace(hierarchy) : notReconciled())
}

// The status names no generation, and is written only if it changes. The labels that HNC puts on the namespace, one for
// itself and each ancestor, show which parent it has taken.
// https://github.com/kubernetes-sigs/hierarchical-namespaces/blob/edf6ade7/internal/hierarchyconfig/reconciler.go
async function inspectHierarchy(hierarchy: KubeObject, {read}: Look, own: Finding): Promise<Finding> {
  const name = hierarchy.metadata.namespace
  if (!name || (own.state !== 'ready' && own.fact !== 'noStatus')) return own
  const namespace = await attempt(findObject(read, {group: '', kind: 'Namespace', name}))
  if (namespace instanceof ReadFault) {
    if (namespace.reason !== 'Forbidden') throw namespace
    return withParts(own, [notChecked(own, namespace)])
  }
  const depthOf = (ancestor: string): string | undefined =>
    namespace?.metadata.labels?.[`${ancestor}.tree.${HNC}/depth`]
  if (depthOf(name) === undefined) return own
  const parent = textAt(hierarchy, 'spec.parent')
  if (!parent || depthOf(parent) === '1') return objectFinding(hierarchy, inPlace(hierarchy))
  return objectFinding(hierarchy, pending('ParentNotApplied', `HNC has not yet put namespace ${name} under ${parent}`))
}

export const hierarchyKind: Kind = {
  match: `HierarchyConfiguration.${HNC}`,
  judge: judgeHierarchy,
  inspect: inspectHierarchy,
  reads: {inspect: ({metadata}) => [lists('Namespace', {name: metadata.namespace})]},
}
