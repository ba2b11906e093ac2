// The catalogue judges these objects alone. This adds what they stand for.
import {blocks} from '../../model/finding.js'
import type {CauseFinder, Kind} from '../kind.js'
import {besideOwnReason} from '../leaves.js'
import {argoReads, argoRevision} from './argo.js'
import {fluxReads, fluxRevision, unreadySource} from './flux.js'
import {inspectInventory, inventoryCauses, inventoryPods} from './follow.js'

const following = {inspect: inspectInventory, causes: inventoryCauses, pods: inventoryPods}

const fluxCauses: CauseFinder = async (owner, look, found) => {
  if (look.options.shallow || found.parts.some(blocks)) return []
  const [source, objects] = await Promise.all([unreadySource(owner, look), inventoryCauses(owner, look, found)])
  // A source that cannot fetch keeps its last artifact, so the owner may well have a fault of its own.
  const hidesOwn = !objects.some(blocks) && found.fact !== 'stale' && source.every(({fault}) => !fault)
  return [...objects, ...(hidesOwn ? besideOwnReason(found, source) : source)]
}

export const gitOpsKinds: readonly Kind[] = [
  {
    ...following,
    match: ['Kustomization.kustomize.toolkit.fluxcd.io', 'HelmRelease.helm.toolkit.fluxcd.io'],
    causes: fluxCauses,
    reads: fluxReads,
    revision: fluxRevision,
  },
  {
    match: ['GitRepository', 'OCIRepository', 'HelmChart', 'Bucket', 'ExternalArtifact'].map(
      (kind) => `${kind}.source.toolkit.fluxcd.io`,
    ),
    revision: fluxRevision,
  },
  {...following, match: 'Application.argoproj.io', revision: argoRevision, reads: argoReads},
]
