import type {Look} from '../../kinds/kind.js'
import {valueAt} from '../../model/fields.js'
import type {Finding} from '../../model/finding.js'
import type {Memory} from '../../model/memory.js'
import {isHook, refOf, type KubeObject, type Ref} from '../../model/object.js'

/** `TYPE/NAME`, or a live selection when there is no name. `type` is the word as it was typed. */
export interface TypedTarget {
  form: 'typed'
  type: string
  name?: string
  labels?: string
  fields?: string
}

/** What a manifest says of why its object may be absent. */
export interface Lifetime {
  /** It has `ttlSecondsAfterFinished`. Without a manifest that is not known. */
  expires?: boolean
  isHook?: boolean
}

/** The live object that a manifest names. */
export interface ManifestTarget extends Lifetime {
  form: 'manifest'
  ref: Ref
}

/** An object of `--local`, judged as it stands. */
export interface GivenTarget {
  form: 'given'
  object: KubeObject
}

export interface Release {
  finding: Finding
  /** Those of its manifest, if there is one to read. */
  objects?: readonly KubeObject[]
  /** When Helm began to apply them, if that was moments ago. */
  appliedFrom?: number
}

export interface ReleaseQuery {
  namespace: string
  look: Look
  /** From `--revision`, if that is a number. */
  revision?: string
  wantsDeletion: boolean
  /** What earlier passes saw in this cluster. */
  seen: Memory
}

/** Something in the cluster that has a state of its own and names further objects: a Helm release. */
export interface ReleaseTarget {
  form: 'release'
  read(query: ReleaseQuery): Promise<Release>
}

export type Target = TypedTarget | ManifestTarget | GivenTarget | ReleaseTarget

export interface Place {
  /** For manifests that name none. */
  defaultNamespace: string
  /** Where typed targets are looked for. Absent means everywhere. */
  namespace?: string
}

export function manifestTarget(object: KubeObject): ManifestTarget {
  const expires = valueAt(object, 'spec.ttlSecondsAfterFinished') !== undefined
  return {form: 'manifest', ref: refOf(object), expires, isHook: isHook(object)}
}
