import type {KubeObject} from '../model/object.js'
import type {TargetFlags} from './flags/targets.js'

/** The objects of `-f` and `-k`. */
export async function readInputs(
  {filename = [], recursive = false, kustomize}: TargetFlags,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const {readManifests} = await import('../sources/files/manifests.js')
  const fromFiles = filename.length > 0 ? await readManifests(filename, {recursive, signal}) : []
  if (kustomize === undefined) return fromFiles
  const kustomization = await import('../sources/files/kustomize.js')
  return fromFiles.concat(await kustomization.kustomize(kustomize, signal))
}
