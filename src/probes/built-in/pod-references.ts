import {booleanAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

export interface Reference {
  kind: 'Secret' | 'ConfigMap' | 'ServiceAccount'
  name: string
}

function required(kind: Reference['kind'], holders: readonly Fields[], path: string, field = 'name'): Reference[] {
  return holders.flatMap((holder) => {
    const name = textAt(holder, `${path}.${field}`)
    return name && !booleanAt(holder, `${path}.optional`) ? {kind, name} : []
  })
}

/** What a pod cannot start without, each once. */
export function requiredBy(pod: KubeObject): Reference[] {
  const containers = [...recordsAt(pod, 'spec.initContainers'), ...recordsAt(pod, 'spec.containers')]
  const variables = containers.flatMap((container) => recordsAt(container, 'env'))
  const variableSets = containers.flatMap((container) => recordsAt(container, 'envFrom'))
  const volumes = recordsAt(pod, 'spec.volumes')
  const projections = volumes.flatMap((volume) => recordsAt(volume, 'projected.sources'))
  const references = [
    ...required('Secret', variables, 'valueFrom.secretKeyRef'),
    ...required('Secret', variableSets, 'secretRef'),
    ...required('Secret', volumes, 'secret', 'secretName'),
    ...required('Secret', projections, 'secret'),
    ...required('ConfigMap', variables, 'valueFrom.configMapKeyRef'),
    ...required('ConfigMap', variableSets, 'configMapRef'),
    ...required('ConfigMap', [...volumes, ...projections], 'configMap'),
    ...required('ServiceAccount', [pod], 'spec', 'serviceAccountName'),
  ]
  return [...new Map(references.map((reference) => [`${reference.kind}/${reference.name}`, reference])).values()]
}

export function pullSecretsOf(pod: KubeObject): Reference[] {
  const names = recordsAt(pod, 'spec.imagePullSecrets').flatMap((secret) => textAt(secret, 'name') ?? [])
  return names.map((name) => ({kind: 'Secret', name}))
}
