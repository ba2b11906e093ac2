import {conditionOf, conditionsOf} from '../../model/conditions.js'
import {recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {deciding, verdictOf} from '../conventions/evidence.js'
import {readStatus} from '../conventions/index.js'
import {evidenceIn} from '../conventions/status.js'
import {notYet} from '../conventions/unread.js'
import type {Kind} from '../kind.js'
import {requiredCondition, without} from '../rules/requirements.js'
import {staleCondition} from '../staleness.js'

const GROUP = 'gateway.networking.k8s.io'

function isObjection({state}: Verdict): boolean {
  return state === 'pending' || state === 'failed'
}

function objectionIn(object: KubeObject, fields: Fields, label: string, basis: string): Verdict | undefined {
  const found = deciding(evidenceIn({object, fields, path: 'status', finite: false}))
  if (!found || !isObjection(verdictOf(found))) return undefined
  return {...verdictOf(found), message: `${label}: ${verdictOf(found).message}`, basis}
}

function unreportedListener(object: KubeObject): Verdict | undefined {
  const namesAt = (path: string): (string | undefined)[] => recordsAt(object, path).map((each) => textAt(each, 'name'))
  const reported = namesAt('status.listeners')
  // Some implementations report on no listener at all.
  const name = reported.length ? namesAt('spec.listeners').find((each) => !reported.includes(each)) : undefined
  return name ? notYet(`on listener ${name}`, 'status.listeners') : undefined
}

// Programmed=True needs only one working listener.
function gateway(object: KubeObject): Verdict {
  const general = readStatus(without(object, ['status.listeners']))
  const own = isObjection(general) ? general : requiredCondition(object, 'Programmed')
  if (isObjection(own)) return own
  const listeners = recordsAt(object, 'status.listeners').map((listener) =>
    objectionIn(object, listener, `listener ${textAt(listener, 'name') ?? ''}`, 'status.listeners'),
  )
  return listeners.find(Boolean) ?? unreportedListener(object) ?? own
}

function parentOf(route: KubeObject, reference: unknown): string {
  const namespace = textAt(reference, 'namespace') ?? route.metadata.namespace
  const elsewhere = namespace === route.metadata.namespace ? '' : `${namespace}/`
  return `${textAt(reference, 'kind') ?? 'Gateway'} ${elsewhere}${textAt(reference, 'name') ?? ''}`
}

// Each reference in the spec must be accepted. Entries for earlier generations can linger beside the current ones.
function route(object: KubeObject): Verdict {
  const basis = 'status.parents'
  const wanted = recordsAt(object, 'spec.parentRefs').map((reference) => parentOf(object, reference))
  const reported = recordsAt(object, basis)
  if (wanted.length === 0) {
    return reported.length
      ? readStatus(object)
      : pending('NoParents', 'names no parent to attach to', {basis: 'spec.parentRefs'})
  }
  const isCurrent = (entry: Fields): boolean =>
    conditionsOf(entry, 'conditions').some((condition) => !staleCondition(object, condition))
  for (const parent of new Set(wanted)) {
    const all = reported.filter((entry) => parentOf(object, entry.parentRef) === parent)
    const entries = all.some(isCurrent) ? all.filter(isCurrent) : all
    const objection = entries.map((entry) => objectionIn(object, entry, parent, basis)).find(Boolean)
    if (objection) return objection
    const accepted = entries.filter((entry) => conditionOf(entry, 'Accepted', 'conditions'))
    if (accepted.length < wanted.filter((each) => each === parent).length)
      return notYet(`that ${parent} accepts it`, basis)
  }
  return ready('Accepted', `accepted by ${listed([...new Set(wanted)])}`, {basis})
}

export const gatewayApiKinds: readonly Kind[] = [
  {match: `Gateway.${GROUP}`, judge: gateway},
  {match: ['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map((protocol) => `${protocol}Route.${GROUP}`), judge: route},
]
