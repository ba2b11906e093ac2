import {conditionsOf} from '../../model/conditions.js'
import {numberAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {verdictOf, weigh} from '../general/evidence.js'
import {evidenceIn} from '../general/status.js'
import {staleCondition} from '../staleness.js'
import {
  awaits,
  configuration,
  forKinds,
  notYet,
  isObjection,
  type Refinement,
  type RefinementTable,
} from './refinement.js'

const GROUP = 'gateway.networking.k8s.io'

function objectionIn(object: KubeObject, fields: Fields, label: string, basis: string): Verdict | undefined {
  const found = weigh(evidenceIn({object, fields, path: 'status', finite: false}))
  if (!found || !isObjection(found.verdict)) return undefined
  return {...found.verdict, message: `${label}: ${verdictOf(found).message}`, basis}
}

// Programmed=True needs only one working listener.
const gateway: Refinement = (object, general) => {
  const own = awaits('Accepted', 'Programmed')(object, general)
  if (isObjection(own) && !own.basis?.includes('listeners')) return own
  const listeners = recordsAt(object, 'status.listeners').map((listener) =>
    objectionIn(object, listener, `listener ${textAt(listener, 'name') ?? ''}`, 'status.listeners'),
  )
  return listeners.find(Boolean) ?? own
}

// Controllers echo a reference with its defaults filled in or left out, so only what both sides give is compared.
function isSameParent(wanted: Fields, reported: unknown): boolean {
  const differs = (field: string): boolean => {
    const [a, b] = [wanted, reported].map((side) => textAt(side, field) ?? numberAt(side, field))
    return a !== undefined && b !== undefined && a !== b
  }
  return !['kind', 'namespace', 'name', 'sectionName', 'port'].some(differs)
}

// Each parent in the spec must accept the route. Entries for parents that it once had can linger, and do not count.
const route: Refinement = (object, general) => {
  const wanted = recordsAt(object, 'spec.parentRefs')
  const reported = recordsAt(object, 'status.parents')
  if (wanted.length === 0) {
    return reported.length ? general : pending('NoParents', 'names no parent to attach to', {basis: 'spec.parentRefs'})
  }
  for (const parent of wanted) {
    const label = `${textAt(parent, 'kind') ?? 'Gateway'} ${textAt(parent, 'name') ?? ''}`
    const all = reported.filter((entry) => isSameParent(parent, entry.parentRef))
    const current = all.filter(
      (entry) => !conditionsOf(entry, 'conditions').every((each) => staleCondition(object, each)),
    )
    const entries = current.length ? current : all
    const objection = entries.map((entry) => objectionIn(object, entry, label, 'status.parents')).find(Boolean)
    if (objection) return objection
    const accepted = entries.some((entry) => conditionsOf(entry, 'conditions').some(({type}) => type === 'Accepted'))
    if (!accepted) return notYet(`that ${label} accepts it`, 'status.parents')
  }
  return ready('Accepted', `accepted by ${counted(wanted.length, 'parent')}`, {basis: 'status.parents'})
}

export const gatewayApi: RefinementTable = {
  [`GatewayClass.${GROUP}`]: awaits('Accepted'),
  [`Gateway.${GROUP}`]: gateway,
  [`ReferenceGrant.${GROUP}`]: configuration,
  ...forKinds(GROUP, ['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'], route),
}
