import {plainKind} from '../../kinds/built-in/plain.js'
import type {Look} from '../../kinds/kind.js'
import {kindWith, known} from '../../kinds/registry.js'
import {closestRule} from '../../kinds/rules/coverage.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {faultFinding, type Finding} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {formatApiVersion, groupKind, type KubeObject} from '../../model/object.js'
import {listOrNone, type ResourceType} from '../../model/reader.js'
import {isSecret} from '../../model/secrets.js'

const POD_KEEPERS = /^(Pod|(Deployment|StatefulSet|DaemonSet|ReplicaSet)\.apps|(Cron)?Job\.batch)$/

/** What could be listed of all that can be unready. */
export interface ListedKinds {
  objects: readonly KubeObject[]
  /** A finding for each kind or API that could not be listed. */
  unlisted: readonly Finding[]
  /** Set if no kind of workload could be listed. */
  blindedBy?: ReadFault
}

function specimenOf(type: ResourceType): KubeObject {
  return {apiVersion: formatApiVersion(type), kind: type.kind, metadata: {name: ''}}
}

function canBeUnready(type: ResourceType, look: Look): boolean {
  const specimen = specimenOf(type)
  // To list ComponentStatuses the API server dials fixed local ports, where a managed control plane has nothing.
  if (!type.listable || isSecret(specimen) || groupKind(specimen) === 'ComponentStatus') return false
  if (closestRule(look.options.userRules, specimen)) return true
  return kindWith('judge', specimen) !== plainKind || known('inspect', specimen) !== undefined
}

function notListed(id: string, fault: ReadFault): Finding {
  return faultFinding({id: `kind/${id}`, title: id}, fault)
}

/** Lists each kind in its best version. Without a namespace, the cluster-scoped kinds too. */
export async function takeInventory(
  namespace: string | undefined,
  look: Look,
  skips: (type: ResourceType) => boolean,
): Promise<ListedKinds> {
  const {types, faults} = await look.read.servedTypes()
  const wanted = [...groupBy(types, (type) => groupKind(specimenOf(type))).values()]
    .map(([best]) => best)
    .filter((type) => (type.namespaced || !namespace) && canBeUnready(type, look) && !skips(type))
  const lists = await Promise.all(
    wanted.map(async (type) => {
      const {group, kind, version} = type
      const detail = closestRule(look.options.userRules, specimenOf(type)) ? 'whole' : undefined
      return {type, listed: await attempt(listOrNone(look.read, {group, kind, version, namespace, detail}))}
    }),
  )
  const workloads = lists.filter(({type}) => POD_KEEPERS.test(groupKind(specimenOf(type)))).map(({listed}) => listed)
  return {
    objects: lists.flatMap(({listed}) => (listed instanceof ReadFault ? [] : listed)),
    unlisted: [
      ...[...faults].map(([api, fault]) => notListed(api, fault)),
      ...lists.flatMap(({type: {plural, group}, listed}) =>
        listed instanceof ReadFault ? notListed(group ? `${plural}.${group}` : plural, listed) : [],
      ),
    ],
    blindedBy: workloads.every((listed) => listed instanceof ReadFault) ? workloads[0] : undefined,
  }
}
