// https://github.com/kubernetes-sigs/gateway-api/blob/main/apis/v1/shared_types.go

import {numberAt, recordsAt, textAt, valueAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {GATEWAY_API} from './status.js'

/** A ParentReference, with its defaults filled in. */
export interface ParentRef {
  group: string
  kind: string
  namespace?: string
  name: string
  sectionName?: string
  port?: number
}

export function parentRefFrom(child: KubeObject, reference: unknown): ParentRef {
  return {
    group: valueAt(reference, 'group') === '' ? '' : (textAt(reference, 'group') ?? GATEWAY_API),
    kind: textAt(reference, 'kind') ?? 'Gateway',
    namespace: textAt(reference, 'namespace') ?? child.metadata.namespace,
    name: textAt(reference, 'name') ?? '',
    sectionName: textAt(reference, 'sectionName'),
    port: numberAt(reference, 'port'),
  }
}

/** Those of its spec, and the default Gateways that have claimed it if it asks for them. Its status may hold former ones too. */
export function parentsOf(route: KubeObject): ParentRef[] {
  const named = recordsAt(route, 'spec.parentRefs')
  const takesAny = textAt(route, 'spec.useDefaultGateways') === 'All' && named.length === 0
  const references = takesAny ? recordsAt(route, 'status.parents').map(({parentRef}) => parentRef) : named
  return references.map((reference) => parentRefFrom(route, reference))
}

/** Is a status entry about this parent? A controller need not repeat the section and port, but one that differs is another's. */
export function answers(reported: ParentRef, wanted: ParentRef): boolean {
  const agrees = (key: 'sectionName' | 'port'): boolean =>
    reported[key] === undefined || wanted[key] === undefined || reported[key] === wanted[key]
  const isSame = (['kind', 'namespace', 'name'] as const).every((key) => reported[key] === wanted[key])
  return isSame && agrees('sectionName') && agrees('port')
}

/** "Gateway edge/public", with the namespace only where it is not the route's. */
export function describeParent(route: KubeObject, {kind, namespace, name, sectionName}: ParentRef): string {
  const elsewhere = namespace === route.metadata.namespace ? '' : `${namespace}/`
  return `${kind} ${elsewhere}${name}${sectionName ? ` (${sectionName})` : ''}`
}
