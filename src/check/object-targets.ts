import {UsageError} from '../model/errors.js'
import {parseApiVersion, refOf, titleOf, type KubeObject} from '../model/object.js'
import {matchesFields, matchesLabels, parseFieldSelector, parseLabelSelector} from '../model/selector.js'
import {manifestTarget, type Target} from '../probes/resources/target.js'
import {BUILT_IN_TYPES} from '../sources/built-in-types.js'
import {findKind} from '../sources/type-names.js'
import type {CheckSpec} from './spec/schema.js'
import {SpecError} from './spec/spec-error.js'
import {checkedName} from './targets.js'

function isInNamespace(object: KubeObject, spec: CheckSpec): boolean {
  const {namespace} = object.metadata
  if (!spec.namespace || !namespace || namespace === spec.namespace) return true
  if (spec.local) return false
  // Templates often stamp a namespace on a ClusterRole too, and kubectl overlooks it.
  if (findKind(BUILT_IN_TYPES, {...parseApiVersion(object.apiVersion), kind: object.kind})?.namespaced === false)
    return true
  const title = titleOf(refOf(object))
  throw new SpecError('namespace', `says "${spec.namespace}", but ${title} is in namespace "${namespace}" in the input`)
}

/** The objects of files that the options select: the live ones that they name, or with `--local` they themselves. */
export function fileTargets(objects: readonly KubeObject[], spec: CheckSpec): Target[] {
  const labels = parseLabelSelector(spec.selector ?? '')
  const fields = parseFieldSelector(spec.fieldSelector ?? '')
  const chosen = objects.filter(
    (each) => isInNamespace(each, spec) && matchesLabels(labels, each.metadata.labels) && matchesFields(fields, each),
  )
  if (chosen.length === 0 && spec.local) {
    // As in a cluster, that is `missing`, unless it matches objects that have an owner.
    return [{form: 'typed', type: 'all', labels: spec.selector, fields: spec.fieldSelector}]
  }
  if (chosen.length === 0) throw new UsageError('no object in the input matches the selector and namespace')
  return chosen.map((object) => (spec.local ? {form: 'given', object} : manifestTarget(object)))
}

export function releaseTarget(name: string): Target {
  checkedName(name, 'a release')
  return {
    form: 'release',
    async read(query) {
      const {readRelease} = await import('../probes/helm/release.js')
      const {parseManifests} = await import('../sources/files/manifests.js')
      return readRelease(name, query, (content, file) => parseManifests(content, file, () => true))
    },
  }
}
