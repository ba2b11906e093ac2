import {conditionOf} from '../../model/conditions.js'
import {recordAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {notYet} from '../conventions/unread.js'
import {awaits, configuration, forKinds, isObjection, type Refinement, type RefinementTable} from './refinement.js'

const MARKS = ['spec.forProvider', 'spec.compositionRef', 'spec.crossplane.compositionRef']

// Ready describes the thing outside, which stays up while a change to it is unseen, under way or refused.
const resource: Refinement = (object, general) => {
  const present = ['Synced', 'LastAsyncOperation', 'AsyncOperation'].filter((type) => conditionOf(object, type))
  return awaits('Ready', ...present)(object, general)
}

// The conditions stay True for the old package until the new one is fetched.
const installedPackage: Refinement = (object, general) => {
  const basis = 'status.currentIdentifier'
  const [current, wanted] = [textAt(object, basis), textAt(object, 'spec.package')]
  const verdict = awaits('Installed', 'Healthy')(object, general)
  return !isObjection(verdict) && current && wanted && current !== wanted ? notYet(`on ${wanted}`, basis) : verdict
}

const definition: Refinement = (object, general) =>
  awaits('Established', ...(recordAt(object, 'spec.claimNames') ? ['Offered'] : []))(object, general)

export const crossplane: RefinementTable = {
  ...forKinds('pkg.crossplane.io', ['Provider', 'Configuration', 'Function'], installedPackage),
  ...forKinds('pkg.crossplane.io', ['ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig'], configuration),
  ...forKinds(
    'apiextensions.crossplane.io',
    ['Composition', 'CompositionRevision', 'EnvironmentConfig'],
    configuration,
  ),
  'CompositeResourceDefinition.apiextensions.crossplane.io': definition,
}

/** Providers and platform teams choose their own API groups, so these are known by their shape. */
export function crossplaneByShape(object: KubeObject): Refinement | undefined {
  // Synced=True comes first, and only says that the request was made.
  if (MARKS.some((path) => recordAt(object, path))) return resource
  if (!/\.(crossplane|upbound)\.io\//.test(object.apiVersion)) return undefined
  if (/^(Cluster)?ProviderConfig(Usage)?$/.test(object.kind)) return configuration
  return conditionOf(object, 'Synced') && resource
}
