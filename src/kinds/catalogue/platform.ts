import {conditionOf, conditionsOf} from '../../model/conditions.js'
import {numberAt, textAt} from '../../model/fields.js'
import {pending} from '../../model/verdict.js'
import {readStatus} from '../conventions/index.js'
import {staleStatus} from '../staleness.js'
import {
  awaits,
  configuration,
  forKinds,
  isObjection,
  required,
  shortfall,
  type Judge,
  type JudgeTable,
} from './judges.js'

// Flux does not reconcile a repository of type oci.
const helmRepository: Judge = (object, now, definition) =>
  (textAt(object, 'spec.type') === 'oci' ? configuration : awaits('Ready'))(object, now, definition)

// Active=False is an idle scaler, which is fine. Fallback=True is one that cannot read its metric.
const scaler: Judge = (object, now, definition) => {
  const fallback = conditionOf(object, 'Fallback')
  if (fallback?.status !== 'True') return awaits('Ready')(object, now, definition)
  return pending('Fallback', fallback.message ?? 'a trigger is failing', {basis: 'condition Fallback'})
}

// Drifted=True only queues a working node for replacement.
const nodeClaim: Judge = (object) => {
  const drifted = conditionOf(object, 'Drifted')?.status === 'True'
  const advisories = drifted ? [{reason: 'Drifted', message: 'has drifted, and will be replaced'}] : undefined
  return {...required(object, 'Ready'), advisories}
}

// It has no observedGeneration, but the version that was synced begins with the generation.
const externalSecret: Judge = (object, now, definition) => {
  const verdict = awaits('Ready')(object, now, definition)
  if (isObjection(verdict)) return verdict
  if (conditionOf(object, 'Ready')?.reason === 'SecretDeleted') {
    return pending('SecretDeleted', 'its Secret was deleted, as the provider has no data', {basis: 'condition Ready'})
  }
  return staleStatus(object, 'status.syncedResourceVersion') ?? verdict
}

// Older versions append conditions with no times, so only the order tells which is the newest.
const clusterExternalSecret: Judge = (object, now, definition) =>
  conditionsOf(object).at(-1)?.type === 'Ready' ? required(object, 'Ready') : readStatus(object, definition)

const machineHealthCheck: Judge = (object, now, definition) =>
  shortfall(object, 'status.currentHealthy', numberAt(object, 'status.expectedMachines') ?? 0, 'machines') ??
  awaits('RemediationAllowed')(object, now, definition)

const MONITORING = 'monitoring.coreos.com'

export const platform: JudgeTable = {
  '*.toolkit.fluxcd.io': awaits('Ready'),
  'HelmRepository.source.toolkit.fluxcd.io': helmRepository,
  ...forKinds('notification.toolkit.fluxcd.io', ['Alert', 'Provider'], configuration),

  '*.knative.dev': awaits('Ready'),
  'Image.caching.internal.knative.dev': configuration,
  'ClusterDomainClaim.networking.internal.knative.dev': configuration,

  [`*.${MONITORING}`]: configuration,
  ...forKinds(MONITORING, ['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'], awaits('Available')),

  ...forKinds('keda.sh', ['ScaledObject', 'ScaledJob'], scaler),
  ...forKinds('keda.sh', ['TriggerAuthentication', 'ClusterTriggerAuthentication'], configuration),

  'NodeClaim.karpenter.sh': nodeClaim,
  'NodePool.karpenter.sh': awaits('Ready'),
  'EC2NodeClass.karpenter.k8s.aws': awaits('Ready'),

  'ExternalSecret.external-secrets.io': externalSecret,
  'ClusterExternalSecret.external-secrets.io': clusterExternalSecret,
  '*.generators.external-secrets.io': configuration,

  'MachineHealthCheck.cluster.x-k8s.io': machineHealthCheck,

  // Istio's CRDs have a status subresource that stays empty unless it is asked to write there.
  ...Object.fromEntries(
    ['networking', 'security', 'telemetry', 'extensions'].map((api) => [`*.${api}.istio.io`, configuration]),
  ),
}
