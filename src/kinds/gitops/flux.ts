import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {numberAt, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {faultFinding, subjectOf, type Finding} from '../../model/finding.js'
import {formatApiVersion, refOf, type KubeObject, type Ref} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {ROLLING_KINDS} from '../built-in/related.js'
import type {InspectOptions, Look, Reads} from '../kind.js'
import {unreadyAmong} from '../leaves.js'
import {inspects, type Read} from '../reads.js'
import {notAtRevision, type RevisionRule} from '../revision.js'
import {entryReads, readEntries, type Inventory, type Item} from './inventory.js'
import {includesRevision, shortRevision} from './revision-match.js'

// NAMESPACE_NAME_GROUP_KIND, where __ in a name is a colon:
// https://github.com/kubernetes-sigs/cli-utils/blob/master/pkg/object/objmetadata.go
const ENTRY = /^([^_]*)_(.+)_([^_]*)_([^_]+)$/

function refOfEntry(entry: Fields): Ref[] {
  const [, namespace, name, group = '', kind] = ENTRY.exec(textAt(entry, 'id') ?? '') ?? []
  if (!name || !kind) return []
  const apiVersion = formatApiVersion({group, version: textAt(entry, 'v') ?? 'v1'})
  return [{apiVersion, kind, ...(namespace && {namespace}), name: name.replaceAll('__', ':')}]
}

/**
 * Older helm-controllers keep no inventory, but they label all that they install.
 * https://github.com/fluxcd/helm-controller/blob/main/internal/postrender/build.go
 */
async function labelledWorkloads(release: KubeObject, {read, options}: Look): Promise<Item[]> {
  const {namespace: home = 'default', name} = release.metadata
  const namespace = textAt(release, 'spec.targetNamespace') ?? home
  const labels = `helm.toolkit.fluxcd.io/name=${name},helm.toolkit.fluxcd.io/namespace=${home}`
  const exclusion = await options.exclusionIn?.(read)
  const lists = await Promise.all(ROLLING_KINDS.map((kind) => attempt(listOrNone(read, {...kind, namespace, labels}))))
  return lists.flatMap((list, at): readonly Item[] => {
    if (!(list instanceof ReadFault)) return list.filter((workload) => !exclusion?.has(refOf(workload)))
    const {id, ...subject} = subjectOf(refOf(release))
    return [faultFinding({...subject, id: `${id}#${ROLLING_KINDS[at]?.kind}`}, list)]
  })
}

function applied(owner: KubeObject, look: Look): Promise<Item[]> {
  if (owner.kind === 'HelmRelease' && !recordAt(owner, 'status.inventory')) return labelledWorkloads(owner, look)
  return readEntries(recordsAt(owner, 'status.inventory.entries').flatMap(refOfEntry), owner, look)
}

export const fluxInventory: Inventory = {
  destination(owner) {
    const kubeConfig = recordAt(owner, 'spec.kubeConfig')
    const name = textAt(kubeConfig, 'secretRef.name') ?? textAt(kubeConfig, 'configMapRef.name')
    return kubeConfig && `kubeConfig ${name ?? 'is set'}`
  },
  gating: applied,
  explaining: applied,
  // Such objects are listed, but neither applied nor checked: see checkHealth in
  // https://github.com/fluxcd/kustomize-controller/blob/main/internal/controller/kustomization_controller.go
  ignores: ({metadata: {annotations}}) =>
    annotations?.['kustomize.toolkit.fluxcd.io/ssa']?.toLowerCase() === 'ignore' ||
    annotations?.['kustomize.toolkit.fluxcd.io/reconcile']?.toLowerCase() === 'disabled',
  onlySummarises: (owner) => conditionOf(owner, 'Ready')?.reason === 'HealthCheckFailed',
}

/** Its source, if that is not ready: then no new revision arrives. */
export async function unreadySource(owner: KubeObject, look: Look): Promise<Finding[]> {
  const [chartNamespace, chartName] = textAt(owner, 'status.helmChart')?.split('/') ?? []
  const named = recordAt(owner, 'spec.sourceRef') ?? recordAt(owner, 'spec.chartRef')
  const source = named ?? {kind: 'HelmChart', namespace: chartNamespace, name: chartName}
  const [kind, name] = [textAt(source, 'kind'), textAt(source, 'name')]
  if (!kind || !name) return []
  const namespace = textAt(source, 'namespace') ?? owner.metadata.namespace
  const listed = await attempt(listOrNone(look.read, {group: 'source.toolkit.fluxcd.io', kind, namespace, name}))
  return listed instanceof ReadFault ? [faultFinding(subjectOf(refOf(owner)), listed)] : unreadyAmong(listed, look)
}

/** What it has put in place. `lastAttemptedRevision` moves first, and stays after a failure or a rollback. */
function reachedRevisions(object: KubeObject): (string | undefined)[] {
  const [latest] = recordsAt(object, 'status.history')
    .filter((snapshot) => textAt(snapshot, 'chartVersion'))
    .sort((a, b) => (numberAt(b, 'version') ?? 0) - (numberAt(a, 'version') ?? 0))
  if (latest)
    return textAt(latest, 'status') === 'failed' ? [] : ['chartVersion', 'ociDigest'].map((key) => textAt(latest, key))
  return [
    textAt(object, 'status.lastAppliedRevision') ?? textAt(object, 'status.artifact.revision'),
    textAt(object, 'status.lastAppliedOriginRevision'),
    textAt({origin: recordAt(object, 'status.artifact.metadata')?.['org.opencontainers.image.revision']}, 'origin'),
  ]
}

export const fluxRevision: RevisionRule = {
  unmet(object, wanted, own) {
    const reached = reachedRevisions(object)
    const attempted = ['Revision', 'RevisionDigest'].map((field) => textAt(object, `status.lastAttempted${field}`))
    const isReady = own.state === 'ready'
    if (includesRevision(isReady ? reached : [...reached, ...attempted], wanted)) return undefined
    return notAtRevision(shortRevision(reached[0]), wanted, isReady ? undefined : own.message)
  },
}

function appliedReads(owner: KubeObject, {shallow}: InspectOptions): Read[] {
  if (shallow || fluxInventory.destination(owner)) return []
  if (recordAt(owner, 'status.inventory'))
    return entryReads(recordsAt(owner, 'status.inventory.entries').flatMap(refOfEntry))
  return ROLLING_KINDS.map((kind) => inspects(kind, {namespace: textAt(owner, 'spec.targetNamespace')}))
}

function sourceReads(owner: KubeObject): Read[] {
  const source = recordAt(owner, 'spec.sourceRef') ??
    recordAt(owner, 'spec.chartRef') ?? {
      kind: 'HelmChart',
      namespace: textAt(owner, 'spec.chart.spec.sourceRef.namespace'),
    }
  const kinds = owner.spec ? [textAt(source, 'kind')] : ['GitRepository', 'OCIRepository', 'Bucket', 'HelmChart']
  return kinds.flatMap((kind) =>
    kind ? inspects(`${kind}.source.toolkit.fluxcd.io`, {namespace: textAt(source, 'namespace')}) : [],
  )
}

export const fluxReads: Reads = {
  named: 'the kinds in its inventory',
  namedIn: 'status.inventory',
  inspect: appliedReads,
  pods: appliedReads,
  causes: (owner, options) => (options.shallow ? [] : [...sourceReads(owner), ...appliedReads(owner, options)]),
}
