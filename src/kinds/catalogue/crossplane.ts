import {conditionOf} from '../../model/conditions.js'
import {recordAt, textAt} from '../../model/fields.js'
import {notYet} from '../conventions/unread.js'
import type {Kind} from '../kind.js'
import {awaits, configuration, forKinds, isObjection, type Judge, type JudgeTable} from './judges.js'

const MARKS = ['spec.forProvider', 'spec.compositionRef', 'spec.crossplane.compositionRef']

// Ready describes the thing outside, which stays up while a change to it is unseen, under way or refused.
const resource: Judge = (object, now, definition) => {
  const present = ['Synced', 'LastAsyncOperation', 'AsyncOperation'].filter((type) => conditionOf(object, type))
  return awaits('Ready', ...present)(object, now, definition)
}

// The conditions stay True for the old package until the new one is fetched.
const installedPackage: Judge = (object, now, definition) => {
  const basis = 'status.currentIdentifier'
  const [current, wanted] = [textAt(object, basis), textAt(object, 'spec.package')]
  const verdict = awaits('Installed', 'Healthy')(object, now, definition)
  return !isObjection(verdict) && current && wanted && current !== wanted ? notYet(`on ${wanted}`, basis) : verdict
}

const compositeDefinition: Judge = (object, now, definition) =>
  awaits('Established', ...(recordAt(object, 'spec.claimNames') ? ['Offered'] : []))(object, now, definition)

export const crossplane: JudgeTable = {
  ...forKinds('pkg.crossplane.io', ['Provider', 'Configuration', 'Function'], installedPackage),
  ...forKinds('pkg.crossplane.io', ['ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig'], configuration),
  ...forKinds(
    'apiextensions.crossplane.io',
    ['Composition', 'CompositionRevision', 'EnvironmentConfig'],
    configuration,
  ),
  'CompositeResourceDefinition.apiextensions.crossplane.io': compositeDefinition,
}

const PROVIDED = ['*.crossplane.io', '*.upbound.io']

/** Providers and platform teams choose their own API groups, so these are known by their shape. */
export const crossplaneShapes: Kind[] = [
  {match: PROVIDED.map((groups) => `*ProviderConfig${groups}`), judge: configuration},
  // Synced=True comes first, and only says that the request was made.
  {match: PROVIDED, when: (object) => Boolean(conditionOf(object, 'Synced')), judge: resource},
  {match: '*.*', when: (object) => MARKS.some((path) => recordAt(object, path)), judge: resource},
]
