import {INSTANCE_LABEL, type Install, type InstallPlace} from '../../kinds/cert-manager/components.js'
import {findInstalls} from '../../kinds/cert-manager/installs.js'
import {backendsOf} from '../../kinds/webhooks/backend.js'
import {configurationsWith, DEFINITIONS} from '../../kinds/webhooks/configurations.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone, type Reader} from '../../model/reader.js'

/** The one name that no Helm value changes. */
export const WEBHOOK_NAME = 'webhook.cert-manager.io'

export const KINDS = [
  {group: 'cert-manager.io', kind: 'Certificate'},
  {group: 'cert-manager.io', kind: 'CertificateRequest'},
  {group: 'cert-manager.io', kind: 'Issuer'},
  {group: 'cert-manager.io', kind: 'ClusterIssuer'},
  {group: 'acme.cert-manager.io', kind: 'Order'},
  {group: 'acme.cert-manager.io', kind: 'Challenge'},
].map((type) => ({...type, crd: `${type.kind.toLowerCase()}s.${type.group}`}))

export type Seen<T> = T | ReadFault

/** Every trace of cert-manager. Each is looked for on its own, since a role may cover only some. */
export interface Survey {
  /** The names of the CRDs whose kinds are in discovery, which anyone may read. */
  served: Seen<string[]>
  definitions: Seen<KubeObject[]>
  configurations: Seen<KubeObject[]>
  installs: Seen<Install[]>
  /** Where the webhook configurations point. */
  wired: InstallPlace[]
}

export function orNone<T>(seen: Seen<T[]>): T[] {
  return seen instanceof ReadFault ? [] : seen
}

async function servedNames(read: Reader): Promise<string[]> {
  const types = await Promise.all(KINDS.map((kind) => read.typeOf(kind)))
  return KINDS.filter((_, index) => types[index]).map(({crd}) => crd)
}

async function definitionsIn(read: Reader): Promise<KubeObject[]> {
  const all = await listOrNone(read, {...DEFINITIONS, detail: 'metadata'})
  return all.filter(({metadata}) => KINDS.some(({crd}) => crd === metadata.name))
}

function placesOf(configuration: KubeObject): InstallPlace[] {
  const instance = configuration.metadata.labels?.[INSTANCE_LABEL]
  return backendsOf(configuration).flatMap(({service}) => (service ? {namespace: service.namespace, instance} : []))
}

/** A role that covers only cert-manager's own namespace will do, once the webhooks have named it. */
async function installsIn(read: Reader, wired: readonly InstallPlace[]): Promise<Seen<Install[]>> {
  const everywhere = await attempt(findInstalls(read, wired))
  if (!(everywhere instanceof ReadFault) || everywhere.reason !== 'Forbidden' || wired.length === 0) return everywhere
  const namespaces = [...new Set(wired.map(({namespace}) => namespace))]
  return attempt(Promise.all(namespaces.map((each) => findInstalls(read, wired, each))).then((lists) => lists.flat()))
}

export async function survey(read: Reader): Promise<Survey> {
  const [served, definitions, configurations] = await Promise.all([
    attempt(servedNames(read)),
    attempt(definitionsIn(read)),
    attempt(configurationsWith(WEBHOOK_NAME, read)),
  ])
  const wired = orNone(configurations).flatMap(placesOf)
  // A server that did not answer three requests need not be given the time for a fourth.
  const isDown = configurations instanceof ReadFault && configurations.reason !== 'Forbidden'
  return {served, definitions, configurations, wired, installs: isDown ? configurations : await installsIn(read, wired)}
}

export function hasTrace({served, definitions, configurations, installs}: Survey): boolean {
  return [served, definitions, configurations, installs].some((seen) => orNone<unknown>(seen).length > 0)
}

export function faultsOf({served, definitions, configurations, installs}: Survey): ReadFault[] {
  return [served, definitions, configurations, installs].filter((seen) => seen instanceof ReadFault)
}

/** The installs that serve the cluster: those that the webhooks point to, or else all. */
export function activeInstalls({installs, wired}: Survey): Install[] {
  const all = orNone(installs)
  const nearby = all.filter(({namespace}) => wired.some((place) => place.namespace === namespace))
  const exact = nearby.filter(({instance}) => wired.some((place) => place.instance === instance))
  return [exact, nearby].find((some) => some.length > 0) ?? all
}
