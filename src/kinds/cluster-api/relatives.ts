// Finds the objects that belong to another. Each kind is listed once for a namespace and indexed once for a pass. A
// label selector would be narrower, but would miss a MachineDeployment whose label no webhook has filled in yet.
import {textAt} from '../../model/fields.js'
import {indexBy} from '../../model/group-by.js'
import {isOwnedBy, titleOf, type KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import type {Reader} from '../../model/reader.js'
import {GROUP, referenceAt} from './normalise.js'

export const RELEASE_LABEL = 'helm.toolkit.fluxcd.io/name'
export const DEPLOYMENT_LABEL = `${GROUP}/deployment-name`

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
  const infrastructure = referenceAt(object, 'spec.template.spec.infrastructureRef')
  return [
    `name ${name}`,
    ...(cluster ? [`cluster ${cluster}`] : []),
    ...(infrastructure ? [`on ${titleOf(infrastructure)}`] : []),
    ...[RELEASE_LABEL, DEPLOYMENT_LABEL].flatMap((label) => (labels[label] ? `${label}=${labels[label]}` : [])),
    ...ownerReferences.map((owner) => `owner ${titleOf(owner)}`),
  ]
}

/** The objects of one kind in one namespace. */
export class Relatives {
  /** False if the cluster does not serve the kind, or the files hold none of it. */
  readonly served: boolean
  private readonly byKey: ReadonlyMap<string, readonly KubeObject[]>

  constructor(listed: readonly KubeObject[] | 'not-served') {
    this.served = listed !== 'not-served'
    this.byKey = indexBy(listed === 'not-served' ? [] : listed, keysOf)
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

  /** Those whose template refers to this infrastructure object. */
  runningOn({kind, metadata: {name}}: KubeObject): readonly KubeObject[] {
    return this.having(`on ${titleOf({kind, name})}`)
  }

  ownedBy(owner: KubeObject): readonly KubeObject[] {
    const candidates = this.having(`owner ${titleOf({kind: owner.kind, name: owner.metadata.name})}`)
    return candidates.filter((candidate) => isOwnedBy(candidate, owner))
  }

  private having(key: string): readonly KubeObject[] {
    return this.byKey.get(key) ?? []
  }
}

function indexOf(kind: string): (read: Reader, namespace: string) => Promise<Relatives> {
  return oncePerPass(
    async (read, namespace) => new Relatives(await read.list({group: GROUP, kind, namespace: namespace || undefined})),
  )
}

const INDEXES = {
  Cluster: indexOf('Cluster'),
  MachineDeployment: indexOf('MachineDeployment'),
  MachinePool: indexOf('MachinePool'),
  MachineSet: indexOf('MachineSet'),
  Machine: indexOf('Machine'),
}

/** The objects of a kind in the namespace of `beside`. */
export function relatives(read: Reader, kind: keyof typeof INDEXES, beside: KubeObject): Promise<Relatives> {
  return INDEXES[kind](read, beside.metadata.namespace ?? '')
}

/** Each once, and in the same order from pass to pass. */
export function byName(objects: readonly KubeObject[]): KubeObject[] {
  return [...new Set(objects)].sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1))
}
