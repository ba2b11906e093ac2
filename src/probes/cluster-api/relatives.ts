// Finds the objects that belong to another. Each kind is listed once for a namespace and indexed once for a pass. A
// label selector would be narrower, but would miss a MachineDeployment whose label no webhook has filled in yet.
import {textAt} from '../../model/fields.js'
import {isOwnedBy, titleOf, type KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {GROUP} from '../../rules/cluster-api/normalise.js'

export const RELEASE_LABEL = 'helm.toolkit.fluxcd.io/name'
export const DEPLOYMENT_LABEL = `${GROUP}/deployment-name`

type Kind = 'Cluster' | 'MachineDeployment' | 'MachinePool' | 'MachineSet' | 'Machine'

export function clusterNameOf(object: KubeObject): string | undefined {
  const {labels, ownerReferences} = object.metadata
  return (
    textAt(object, 'spec.clusterName') ??
    labels?.[`${GROUP}/cluster-name`] ??
    ownerReferences?.find(({kind}) => kind === 'Cluster')?.name
  )
}

function keysOf(object: KubeObject): string[] {
  const {name, labels = {}, ownerReferences = []} = object.metadata
  const cluster = clusterNameOf(object)
  return [
    `name ${name}`,
    ...(cluster ? [`cluster ${cluster}`] : []),
    ...[RELEASE_LABEL, DEPLOYMENT_LABEL].flatMap((label) => (labels[label] ? `${label}=${labels[label]}` : [])),
    ...ownerReferences.map((owner) => `owner ${titleOf(owner)}`),
  ]
}

/** The objects of one kind in one namespace. */
export class Relatives {
  /** False if the cluster does not serve the kind, or the files hold none of it. */
  readonly served: boolean
  private readonly byKey = new Map<string, KubeObject[]>()

  constructor(listed: readonly KubeObject[] | 'not-served') {
    this.served = listed !== 'not-served'
    for (const object of listed === 'not-served' ? [] : listed) {
      for (const key of keysOf(object)) {
        const same = this.byKey.get(key)
        if (same) same.push(object)
        else this.byKey.set(key, [object])
      }
    }
  }

  named(name: string): readonly KubeObject[] {
    return this.having(`name ${name}`)
  }

  inCluster(name: string): readonly KubeObject[] {
    return this.having(`cluster ${name}`)
  }

  labelled(label: typeof RELEASE_LABEL | typeof DEPLOYMENT_LABEL, value: string): readonly KubeObject[] {
    return this.having(`${label}=${value}`)
  }

  ownedBy(owner: KubeObject): readonly KubeObject[] {
    const candidates = this.having(`owner ${titleOf({kind: owner.kind, name: owner.metadata.name})}`)
    return candidates.filter((candidate) => isOwnedBy(candidate, owner))
  }

  private having(key: string): readonly KubeObject[] {
    return this.byKey.get(key) ?? []
  }
}

const indexes = new WeakMap<Reader, Map<string, Promise<Relatives>>>()

/** The objects of a kind in the namespace of `beside`. */
export function relatives(read: Reader, kind: Kind, beside: KubeObject): Promise<Relatives> {
  const {namespace} = beside.metadata
  const ofPass = indexes.get(read) ?? new Map<string, Promise<Relatives>>()
  const key = `${kind} ${namespace ?? ''}`
  const index = ofPass.get(key) ?? read.list({group: GROUP, kind, namespace}).then((listed) => new Relatives(listed))
  indexes.set(read, ofPass.set(key, index))
  return index
}

/** Each once, and in the same order from pass to pass. */
export function byName(objects: readonly KubeObject[]): KubeObject[] {
  return [...new Set(objects)].sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1))
}
