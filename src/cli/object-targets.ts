import {UsageError} from '../model/errors.js'
import {parseApiVersion, refOf, titleOf, type KubeObject} from '../model/object.js'
import {matchesFields, matchesLabels, parseFieldSelector, parseLabelSelector} from '../model/selector.js'
import type {Target} from '../probes/resources/target.js'
import {BUILT_IN_TYPES} from '../sources/built-in-types.js'
import {findKind} from '../sources/type-names.js'
import type {TargetFlags} from './flags/targets.js'
import {checkedName} from './targets.js'

function isInNamespace(object: KubeObject, flags: TargetFlags): boolean {
  const {namespace} = object.metadata
  if (!flags.namespace || !namespace || namespace === flags.namespace) return true
  if (flags.local) return false
  // Templates often stamp a namespace on a ClusterRole too, and kubectl overlooks it.
  if (findKind(BUILT_IN_TYPES, {...parseApiVersion(object.apiVersion), kind: object.kind})?.namespaced === false)
    return true
  const title = titleOf(refOf(object))
  throw new UsageError(`${title} is in namespace "${namespace}" in the input, but -n says "${flags.namespace}"`)
}

/** The objects of files that the flags select: the live ones that they name, or with `--local` they themselves. */
export function fileTargets(objects: readonly KubeObject[], flags: TargetFlags): Target[] {
  const labels = parseLabelSelector(flags.selector ?? '')
  const fields = parseFieldSelector(flags['field-selector'] ?? '')
  const chosen = objects.filter(
    (each) => isInNamespace(each, flags) && matchesLabels(labels, each.metadata.labels) && matchesFields(fields, each),
  )
  if (chosen.length === 0 && flags.local) {
    // As in a cluster, that is `missing`, unless it matches objects that have an owner.
    return [{form: 'typed', type: 'all', labels: flags.selector, fields: flags['field-selector']}]
  }
  if (chosen.length === 0) throw new UsageError('no object in the input matches the selector and namespace')
  return chosen.map((object) => (flags.local ? {form: 'given', object} : {form: 'manifest', ref: refOf(object)}))
}

export function releaseTarget(name: string): Target {
  checkedName(name, 'a release')
  return {
    form: 'release',
    async read(read, namespace) {
      const {readRelease} = await import('../probes/helm/release.js')
      const {parseManifests} = await import('../sources/files/manifests.js')
      return readRelease(name, namespace, read, parseManifests)
    },
  }
}
