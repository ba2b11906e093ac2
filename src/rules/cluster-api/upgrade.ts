import type {KubeObject} from '../../model/object.js'
import {versionsOf} from './normalise.js'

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

/** "from v1.30.4 to v1.31.0", while something runs an older version than the spec asks for. */
export function upgradeOf(object: KubeObject, places = 3): string | undefined {
  const {wanted, running} = versionsOf(object)
  const old = wanted && running.find((version) => isOlder(version, wanted, places))
  return old ? `from ${old} to ${wanted}` : undefined
}
