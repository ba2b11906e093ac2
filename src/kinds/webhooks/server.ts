import {unlessForbidden} from '../../model/attempt.js'
import {recordAt, textAt} from '../../model/fields.js'
import {finding, subjectOf, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {findObject, listOrNone, type Reader} from '../../model/reader.js'
import {matchesLabels, parseLabelSelector} from '../../model/selector.js'
import {selectorOf} from '../built-in/endpoints.js'
import {PODS, ROLLING_KINDS} from '../built-in/related.js'
import {notSeen} from '../leaves.js'
import {hostOf, type Backend, type ServiceAddress} from './backend.js'
import {injectorOf} from './injector.js'
import {servingCandidates} from './mounted-secrets.js'
import {secretNamed} from './secret-access.js'
import {judgeServingSecret} from './serving-certificate.js'

/** What can be seen of the program behind a webhook's Service. */
export interface Server {
  pods: readonly KubeObject[]
  /** The finding on its serving Secret, if that could be identified. It holds no object, so no key. */
  secret?: Finding
  /** False when that Secret may just as well be for something else. */
  surelyServed?: boolean
}

async function podsBehind(
  {namespace, name}: ServiceAddress,
  read: Reader,
): Promise<{pods: readonly KubeObject[]; specs: unknown[]}> {
  const service = await findObject(read, {group: '', kind: 'Service', namespace, name})
  const labels = service && selectorOf(service)
  if (!labels) return {pods: [], specs: []}
  const pods = await listOrNone(read, {...PODS, namespace, labels})
  if (pods.length > 0) return {pods, specs: pods.map(({spec}) => spec)}

  // The webhook itself may be what keeps its pods from being created.
  const workloads = await Promise.all(ROLLING_KINDS.map((kind) => listOrNone(read, {...kind, namespace})))
  const selector = parseLabelSelector(labels)
  const isSelected = (workload: KubeObject): boolean =>
    matchesLabels(selector, recordAt(workload, 'spec.template.metadata.labels') as KubeObject['metadata']['labels'])
  return {
    pods,
    specs: workloads
      .flat()
      .filter(isSelected)
      .map((workload) => recordAt(workload, 'spec.template.spec')),
  }
}

/** The Secret of the Certificate that the bundle is injected from, unless that is only the CA. */
async function issuedSecret(owner: KubeObject, namespace: string, read: Reader): Promise<string | undefined> {
  const source = injectorOf(owner)?.source
  if (source?.kind !== 'Certificate' || source.namespace !== namespace) return undefined
  const certificate = await unlessForbidden(findObject(read, {group: 'cert-manager.io', ...source}))
  return recordAt(certificate, 'spec')?.isCA ? undefined : textAt(certificate, 'spec.secretName')
}

export async function serverOf(
  owner: KubeObject,
  {service, caBundle}: Backend,
  {read, now}: ProbeContext,
): Promise<Server> {
  if (!service) return {pods: []}
  const {namespace} = service
  const [{pods, specs}, issued] = await Promise.all([podsBehind(service, read), issuedSecret(owner, namespace, read)])
  const judged = await Promise.all(
    servingCandidates(specs, issued).map(async ({name, surelyServed, optional}) => {
      const secrets = await read.list(secretNamed(namespace, name))
      const subject = subjectOf({apiVersion: 'v1', kind: 'Secret', namespace, name})
      if (secrets === 'not-served') return read.live ? [] : {secret: notSeen(subject, 'Secret')}
      // istiod, for one, mounts several that it does without.
      if (!secrets[0] && optional && !surelyServed) return []
      const verdict = judgeServingSecret(secrets[0], {host: hostOf(service), caBundle, surelyServed}, now)
      return verdict ? {secret: finding(subject, verdict), surelyServed} : []
    }),
  )
  const found = judged.flat()
  return {pods, ...(found.find(({secret}) => secret.state === 'ready') ?? found[0])}
}
