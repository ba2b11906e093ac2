import {conditionOf} from '../../model/conditions.js'
import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {awaits, configuration, forKinds, type Refinement, type RefinementTable} from './refinement.js'

const MARKS = ['spec.forProvider', 'spec.compositionRef', 'spec.crossplane.compositionRef']

export const crossplane: RefinementTable = {
  ...forKinds('pkg.crossplane.io', ['Provider', 'Configuration', 'Function'], awaits('Installed', 'Healthy')),
  ...forKinds('pkg.crossplane.io', ['ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig'], configuration),
  ...forKinds(
    'apiextensions.crossplane.io',
    ['Composition', 'CompositionRevision', 'EnvironmentConfig'],
    configuration,
  ),
  'CompositeResourceDefinition.apiextensions.crossplane.io': awaits('Established'),
}

/** Providers and platform teams choose their own API groups, so these are known by their shape. */
export function crossplaneByShape(object: KubeObject): Refinement | undefined {
  // Synced=True comes first, and only says that the request was made.
  if (MARKS.some((path) => recordAt(object, path))) return awaits('Ready')
  if (!/\.(crossplane|upbound)\.io\//.test(object.apiVersion)) return undefined
  if (/^(Cluster)?ProviderConfig(Usage)?$/.test(object.kind)) return configuration
  return conditionOf(object, 'Synced') && awaits('Ready')
}
