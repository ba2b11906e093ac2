import {textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {referenceAt, versionsOf} from './normalise.js'

function numbersOf(version: string): number[] {
  return /\d+(?:\.\d+){0,2}/.exec(version)?.[0].split('.').map(Number) ?? []
}

/** Compares only the places that both have, since providers report `1.31` for `v1.31.2`. */
function isOlder(version: string, than: string, places: number): boolean {
  const other = numbersOf(than)
  const differences = numbersOf(version)
    .slice(0, Math.min(places, other.length))
    .map((number, place) => number - (other[place] ?? 0))
  return (differences.find((difference) => difference !== 0) ?? 0) < 0
}

/** EKS is given only a minor version, and picks the patch itself. */
function placesOf(object: KubeObject): number {
  const kind = referenceAt(object, 'spec.template.spec.infrastructureRef')?.kind ?? object.kind
  return kind === 'AWSManagedControlPlane' || kind === 'AWSManagedMachinePool' ? 2 : 3
}

/** "from v1.30.4 to v1.31.0", while something runs an older version than the spec asks for. */
export function upgradeOf(object: KubeObject, running = versionsOf(object).running): string | undefined {
  const {wanted} = versionsOf(object)
  const old = wanted && running.find((version) => isOlder(version, wanted, placesOf(object)))
  return old ? `from ${old} to ${wanted}` : undefined
}

/** The same, while a Cluster's topology asks for a version that it has not yet passed on to its control plane. */
export function unbegunUpgradeOf(cluster: KubeObject, controlPlane: KubeObject): string | undefined {
  const wanted = textAt(cluster, 'spec.topology.version')
  const given = versionsOf(controlPlane).wanted
  return wanted && given && isOlder(given, wanted, placesOf(controlPlane)) ? `from ${given} to ${wanted}` : undefined
}
