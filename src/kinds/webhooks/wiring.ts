import {blocks, finding, objectFinding, orUnknown, subjectOf, type Finding, type Subject} from '../../model/finding.js'
import {idOf, refOf, type KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {ready} from '../../model/verdict.js'
import {notSeen} from '../leaves.js'
import {absent} from '../named.js'
import type {Backend, ServiceAddress} from './backend.js'
import {bundleFinding} from './ca-source.js'
import {judgeWebhookService} from './service.js'

function serviceFinding(address: ServiceAddress, {read}: ProbeContext): Promise<Finding> {
  const {namespace, name} = address
  const subject = subjectOf({apiVersion: 'v1', kind: 'Service', namespace, name})
  return orUnknown(subject, async () => {
    const labels = `kubernetes.io/service-name=${name}`
    const [services, slices] = await Promise.all([
      read.list({group: '', kind: 'Service', namespace, name}),
      // A configuration can name what no Service can be called, and no selector can hold.
      /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(name)
        ? read.list({group: 'discovery.k8s.io', kind: 'EndpointSlice', namespace, labels})
        : [],
    ])
    if (services === 'not-served') return notSeen(subject, 'Service')
    const [service] = services
    if (!service) return absent(subject, `webhook Service ${namespace}/${name} does not exist`)
    if (slices !== 'not-served') return objectFinding(service, judgeWebhookService(service, address, slices))
    const found = objectFinding(service, judgeWebhookService(service, address, undefined))
    return withParts(found, [notSeen(subject, 'EndpointSlice')])
  })
}

export function backendId(owner: KubeObject, {names}: Backend): string {
  return `${idOf(refOf(owner))}#${names[0]}`
}

function backendSubject(owner: KubeObject, backend: Backend): Subject {
  const [first, ...others] = backend.names
  const title = `Webhook ${first}${others.length > 0 ? ` and ${others.length} more` : ''}`
  return {id: backendId(owner, backend), title, ref: refOf(owner)}
}

/** What the API server needs in order to call a backend: its Service and its CA bundle. */
export async function wiringOf(owner: KubeObject, backend: Backend, pass: ProbeContext): Promise<Finding> {
  const subject = backendSubject(owner, backend)
  const {service} = backend

  const where = service ? `Service ${service.namespace}/${service.name}` : 'a URL, which only a dry run can test'
  const parts = await Promise.all([
    ...(service ? [serviceFinding(service, pass)] : []),
    bundleFinding(owner, backend, pass),
  ])
  return withParts(finding(subject, ready('Wired', `served by ${where}`)), parts, byMessages)
}

/** The owner says what is wrong, and so does each leaf. The backends between them need not say it a third time. */
export function withQuietBackends(owner: Finding): Finding {
  return {...owner, parts: owner.parts.map((part) => (blocks(part) ? {...part, message: ''} : part))}
}
