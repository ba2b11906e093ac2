import {booleanAt, textAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {PODS, ROLLING_KINDS, SERVICES, SLICES} from '../built-in/related.js'
import {componentReads} from '../cert-manager/installs.js'
import type {Kind} from '../kind.js'
import {withLifecycle} from '../lifecycle.js'
import {ANYWHERE, inspects, judges, lists, type Read} from '../reads.js'
import {backendFinding} from './backend-finding.js'
import {backendsOf} from './backend.js'
import {bootstrapCauses} from './bootstrap.js'
import {bundleFinding} from './ca-source.js'
import {MUTATING, VALIDATING} from './configurations.js'
import {injectorOf} from './injector.js'
import {withQuietBackends} from './wiring.js'

const CERTIFICATES = 'Certificate.cert-manager.io'
const BUNDLE_READS = [
  lists(CERTIFICATES, ANYWHERE),
  lists('Secret', {anywhere: true, optionalFor: "webhooks' certificates"}),
]

/** Few CRDs have a conversion webhook, and a manifest tells. */
function mayCallWebhooks(owner: KubeObject): boolean {
  return !owner.spec || backendsOf(owner).length > 0
}

function backendsReads(owner: KubeObject): Read[] {
  if (!mayCallWebhooks(owner)) return []
  return [
    judges(SERVICES, ANYWHERE),
    ...[SLICES, PODS, ...ROLLING_KINDS].map((kind) => lists(kind, ANYWHERE)),
    ...BUNDLE_READS,
  ]
}

/** For the kinds that name webhooks. */
export const callsWebhooks = {
  // As a target, a webhook must work whatever its failure policy: that requests skip it is no readiness.
  async inspect(owner, pass: ProbeContext, own) {
    const parts = await Promise.all(backendsOf(owner).map((backend) => backendFinding(owner, backend, pass)))
    return withQuietBackends(withParts(own, parts, byMessages))
  },
  causes: bootstrapCauses,
  reads: {
    inspect: backendsReads,
    causes: (owner) => (mayCallWebhooks(owner) ? [inspects(CERTIFICATES, ANYWHERE), ...componentReads()] : []),
  },
} satisfies Partial<Kind>

export function configurationFinding(configuration: KubeObject, pass: ProbeContext): Promise<Finding> {
  const count = backendsOf(configuration).flatMap(({names}) => names).length
  const verdict = withLifecycle(configuration, ready('Wired', `${counted(count, 'webhook')} wired`))
  return callsWebhooks.inspect(configuration, pass, objectFinding(configuration, verdict))
}

/** An APIService is called Available without any check of its certificate, while each request to it fails. */
async function inspectApiService(apiService: KubeObject, pass: ProbeContext, own: Finding): Promise<Finding> {
  if (!injectorOf(apiService) || booleanAt(apiService, 'spec.insecureSkipTLSVerify')) return own
  const backend = {names: ['api'], caBundle: textAt(apiService, 'spec.caBundle'), failsOpen: false}
  return withParts(own, [await bundleFinding(apiService, backend, pass)], byMessages)
}

export const webhookKinds: readonly Kind[] = [
  {
    ...callsWebhooks,
    match: [MUTATING, VALIDATING].map(({kind, group}) => `${kind}.${group}`),
    inspect: configurationFinding,
  },
  {match: 'APIService.apiregistration.k8s.io', inspect: inspectApiService, reads: {inspect: BUNDLE_READS}},
]
