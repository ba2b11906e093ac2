import {existsSync} from 'node:fs'

import type {KubeObject} from '../model/object.js'
import type {TargetFlags} from './flags/targets.js'

/** The objects of `-f` and `-k`. */
export async function readInputs(
  {filename = [], recursive = false, kustomize}: TargetFlags,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  // kubectl takes `-f a,b` for two files.
  const paths = filename.flatMap((path) => (existsSync(path) ? path : path.split(',')))
  const {readManifests} = await import('../sources/files/manifests.js')
  const fromFiles = paths.length > 0 ? await readManifests(paths, {recursive, signal}) : []
  if (kustomize === undefined) return fromFiles
  const kustomization = await import('../sources/files/kustomize.js')
  return fromFiles.concat(await kustomization.kustomize(kustomize, signal))
}
