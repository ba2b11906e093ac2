import type {Finding} from '../../model/finding.js'
import type {KubeObject, Ref} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'

/** `TYPE/NAME`, or a live selection when there is no name. `type` is the word as it was typed. */
export interface TypedTarget {
  form: 'typed'
  type: string
  name?: string
  labels?: string
  fields?: string
}

/** The live object that a manifest names. */
export interface ManifestTarget {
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
}

/** Something in the cluster that has a state of its own and names further objects: a Helm release. */
export interface ReleaseTarget {
  form: 'release'
  read(read: Reader, namespace: string): Promise<Release>
}

export type Target = TypedTarget | ManifestTarget | GivenTarget | ReleaseTarget

export interface Place {
  /** For manifests that name none. */
  defaultNamespace: string
  /** Where typed targets are looked for. Absent means everywhere. */
  namespace?: string
}
