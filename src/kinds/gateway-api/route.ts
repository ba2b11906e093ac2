// https://github.com/kubernetes-sigs/gateway-api/blob/main/apis/v1/httproute_types.go

import {conditionOf, conditionsOf} from '../../model/conditions.js'
import {numberAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {blocks, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {anyOf, backendReads, inspectBackends} from '../built-in/route-backends.js'
import {notYet} from '../conventions/unread.js'
import type {Kind, Look} from '../kind.js'
import {gatedBy, leafOn, none} from '../leaves.js'
import {staleCondition} from '../staleness.js'
import {inspectParent, parentReads} from './attachment.js'
import {answers, describeParent, parentRefFrom, parentsOf, type ParentRef} from './parent-ref.js'
import {GATEWAY_API, objectionIn} from './status.js'

const PARENTS = 'status.parents'

/** The status entries that answer one parent. Those for earlier generations can linger beside the current ones. */
function entriesFor(route: KubeObject, parent: ParentRef): Fields[] {
  const refIn = (entry: Fields): ParentRef => parentRefFrom(route, entry.parentRef)
  const isCurrent = (entry: Fields): boolean =>
    conditionsOf(entry, 'conditions').some((condition) => !staleCondition(route, condition))
  const preferring = (entries: Fields[], test: (entry: Fields) => boolean): Fields[] =>
    entries.some(test) ? entries.filter(test) : entries
  const answering = recordsAt(route, PARENTS).filter((entry) => answers(refIn(entry), parent))
  return preferring(preferring(answering, isCurrent), (entry) => refIn(entry).sectionName === parent.sectionName)
}

/** Ready when each parent in its spec accepts it. */
function judgeRoute(route: KubeObject): Verdict {
  const parents = parentsOf(route)
  if (parents.length === 0) {
    if (textAt(route, 'spec.useDefaultGateways') === 'All') return notYet('that a default Gateway accepts it', PARENTS)
    return pending('NoParents', 'names no parent to attach to', {basis: 'spec.parentRefs'})
  }
  for (const parent of parents) {
    const name = describeParent(route, parent)
    const entries = entriesFor(route, parent)
    const objection = entries.map((entry) => objectionIn(route, entry, name, PARENTS)).find(Boolean)
    if (objection) return objection
    if (!entries.some((entry) => conditionOf(entry, 'Accepted', 'conditions')))
      return notYet(`that ${name} accepts it`, PARENTS)
  }
  const names = new Set(parents.map((parent) => describeParent(route, parent)))
  return ready('Accepted', `accepted by ${listed([...names])}`, {basis: PARENTS})
}

function isService(reference: Fields): boolean {
  return !textAt(reference, 'group') && (textAt(reference, 'kind') ?? 'Service') === 'Service'
}

async function backendsOf(route: KubeObject, look: Look, own: Finding): Promise<readonly Finding[]> {
  const all = recordsAt(route, 'spec.rules').flatMap((rule) => recordsAt(rule, 'backendRefs'))
  const used = all.filter(({weight}) => weight !== 0)
  if (all.length > 0 && used.length === 0) return [leafOn(own, 'NoBackends', 'every backend has a weight of 0')]
  const services = used.filter(isService).map((reference) => ({
    namespace: textAt(reference, 'namespace') ?? route.metadata.namespace,
    name: textAt(reference, 'name') ?? '',
    port: numberAt(reference, 'port'),
  }))
  const named = services.filter(({name}) => name)
  return anyOf(await inspectBackends(named, look), !used.every(isService))
}

/** One absent backend is enough for ResolvedRefs=False, while the route goes on serving the others. */
function withoutAbsentBackends(route: KubeObject): KubeObject {
  const parents = recordsAt(route, PARENTS).map((entry) => ({
    ...entry,
    conditions: recordsAt(entry, 'conditions').filter(
      ({type, reason}) => type !== 'ResolvedRefs' || reason !== 'BackendNotFound',
    ),
  }))
  return {...route, status: {parents}}
}

async function inspectRoute(route: KubeObject, look: Look, alone: Finding): Promise<Finding> {
  if (look.options.shallow || alone.fact === 'deleting') return alone
  const [backends, ...parents] = await Promise.all([
    backendsOf(route, look, alone),
    ...parentsOf(route).map((parent) => inspectParent(route, parent, look)),
  ])
  const isPartlyAbsent =
    backends.some(({state}) => state === 'ready') &&
    backends.some(({state, object}) => !object && (state === 'missing' || state === 'pending'))
  const own = blocks(alone) && isPartlyAbsent ? objectFinding(route, look.judge(withoutAbsentBackends(route))) : alone
  return gatedBy(own, [...new Map(parents.flat().map((each) => [each.id, each])).values(), ...backends])
}

export const routeKind: Kind = {
  match: ['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map((protocol) => `${protocol}Route.${GATEWAY_API}`),
  judge: judgeRoute,
  inspect: inspectRoute,
  // A route runs no workloads, so looking for some would only cost requests.
  causes: none,
  pods: none,
  reads: {
    named: 'backends in other namespaces',
    inspect(route, {shallow}) {
      const backends = recordsAt(route, 'spec.rules').flatMap((rule) => recordsAt(rule, 'backendRefs'))
      const namespaces = [undefined, ...backends.map((backend) => textAt(backend, 'namespace'))]
      return shallow ? [] : [...namespaces.flatMap(backendReads), ...parentReads(route)]
    },
  },
}
