import {asList, asText} from '../../model/fields.js'
import type {Pod} from './types.js'

export function claimNamesOf(pod: Pod): string[] {
  return asList(pod.spec?.volumes).flatMap(({name = '', ephemeral, persistentVolumeClaim}) =>
    ephemeral ? `${pod.metadata.name}-${name}` : (asText(persistentVolumeClaim?.claimName) ?? []),
  )
}

export interface PodReference {
  kind: 'Secret' | 'ConfigMap' | 'ServiceAccount'
  name: string
}

function required(
  kind: PodReference['kind'],
  sources: ({name?: string; optional?: boolean} | undefined)[],
): PodReference[] {
  const names = sources.flatMap((source) => (source?.optional === true ? [] : (asText(source?.name) ?? [])))
  return [...new Set(names)].map((name) => ({kind, name}))
}

/** What a pod cannot start without, each once. */
export function requiredBy({spec}: Pod): PodReference[] {
  const containers = [...asList(spec?.initContainers), ...asList(spec?.containers)]
  const variables = containers.flatMap(({env}) => asList(env))
  const variableSets = containers.flatMap(({envFrom}) => asList(envFrom))
  const volumes = asList(spec?.volumes)
  const projections = volumes.flatMap(({projected}) => asList(projected?.sources))
  return [
    ...required('Secret', [
      ...variables.map(({valueFrom}) => valueFrom?.secretKeyRef),
      ...variableSets.map(({secretRef}) => secretRef),
      ...volumes.map(({secret}) => ({name: secret?.secretName, optional: secret?.optional})),
      ...projections.map(({secret}) => secret),
    ]),
    ...required('ConfigMap', [
      ...variables.map(({valueFrom}) => valueFrom?.configMapKeyRef),
      ...variableSets.map(({configMapRef}) => configMapRef),
      ...[...volumes, ...projections].map(({configMap}) => configMap),
    ]),
    ...required('ServiceAccount', [{name: spec?.serviceAccountName}]),
  ]
}

export function pullSecretsOf({spec}: Pod): PodReference[] {
  return required('Secret', asList(spec?.imagePullSecrets))
}
