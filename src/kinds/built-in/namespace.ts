import {attempt} from '../../model/attempt.js'
import {conditionOf, conditionsOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {faultFinding, type Finding} from '../../model/finding.js'
import {listOrNone} from '../../model/reader.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {finalizerCauses, stillThere} from '../finalizers.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {leafOn, unreadyAmong} from '../leaves.js'
import {detailFor} from '../named.js'
import {inspects} from '../reads.js'
import type {Namespace} from './types.js'

/** A namespace is Active from its creation on. All its conditions tell what holds up its deletion. */
function judgeNamespace(namespace: Namespace): Verdict {
  const {deletionTimestamp} = namespace.metadata
  if (namespace.status?.phase !== 'Terminating' && !deletionTimestamp) return ready('Active', 'active')
  const obstacles = conditionsOf(namespace).flatMap(({status, message}) => (status === 'True' && message) || [])
  return pending('Terminating', [...(deletionTimestamp ? [] : ['being deleted']), ...obstacles].join('; '), {
    fact: 'deleting',
  })
}

async function objectsOfType(word: string, namespace: string, look: Look): Promise<Finding[]> {
  const [type] = await look.read.typesNamed(word)
  if (!type) return []
  const {group, kind} = type
  const objects = await listOrNone(look.read, {group, kind, namespace, detail: detailFor(type)})
  return objects.map((object) => stillThere(object, look))
}

/**
 * The controller names only types, as in "pods. has 2 resource instances".
 * https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
 */
async function objectsLeft(namespace: Namespace, look: Look, found: Finding): Promise<Finding[]> {
  const {status, message = ''} = conditionOf(namespace, 'NamespaceContentRemaining') ?? {}
  const types = status === 'True' ? [...message.matchAll(/ ([a-z0-9.-]*[a-z0-9])\.? has \d+ resource/g)] : []
  const lists = await Promise.all(
    types.map(([, word = '']) => attempt(objectsOfType(word, namespace.metadata.name, look))),
  )
  return lists.flatMap((list) => (list instanceof ReadFault ? faultFinding(found, list) : list))
}

/** One API that does not answer stops the deletion of every namespace. */
async function apisDown(namespace: Namespace, look: Look, found: Finding): Promise<Finding[]> {
  if (conditionOf(namespace, 'NamespaceDeletionDiscoveryFailure')?.status !== 'True') return []
  const apis = await attempt(listOrNone(look.read, {group: 'apiregistration.k8s.io', kind: 'APIService'}))
  if (apis instanceof ReadFault) return [faultFinding(found, apis)]
  const down = await unreadyAmong(apis, look)
  // What keeps an API down takes its place among the blockers, and says nothing of the API.
  const names = listed(down.map(({title}) => title))
  return down.length > 0
    ? [leafOn(found, 'DiscoveryFailed', `it cannot be emptied while ${names} is unavailable`), ...down]
    : []
}

const namespaceDeletionCauses: CauseFinder<Namespace> = async (namespace, look, found) => {
  const [objects, apis] = await Promise.all([objectsLeft(namespace, look, found), apisDown(namespace, look, found)])
  const seen = (causes: readonly Finding[]): boolean => causes.length > 0 && !causes.some(({fault}) => fault)
  const isShown = (type: string): boolean =>
    type === 'NamespaceDeletionDiscoveryFailure' ? seen(apis) : type.endsWith('Remaining') && seen(objects)
  const told = conditionsOf(namespace)
    .filter(({type, status}) => status === 'True' && !isShown(type))
    .map(({type, reason, message}) => leafOn(found, reasonFrom(reason, type), message ?? type))
  return [...objects, ...apis, ...told, ...finalizerCauses(namespace, found)]
}

export const namespaceKind: Kind<Namespace> = {
  match: 'Namespace',
  judge: judgeNamespace,
  deletionCauses: namespaceDeletionCauses,
  reads: {
    // Any kind can be left, and a Role in the namespace would be deleted with it.
    deletionCauses: [{anywhere: true, steps: []}, inspects('APIService.apiregistration.k8s.io')],
  },
}
