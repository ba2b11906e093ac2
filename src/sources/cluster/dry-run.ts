import {formatApiVersion, type KubeObject} from '../../model/object.js'
import type {ApiResponse, ResourceType} from '../../model/reader.js'
import type {ApiClient} from './api-client.js'
import {acceptHeader, collectionPath, objectPath} from './scope.js'

// The API server waits up to 30 s for a webhook, and only its answer names the cause.
const PATIENCE_MS = 35_000
const DRY_RUN = 'dryRun=All&fieldManager=kubectl-readiness'

export const NOT_SERVED: ApiResponse = {status: 404, body: '404 page not found'}

/** A webhook can deny with 429 too, and that is an answer, not throttling. */
function isDenial({body}: ApiResponse): boolean {
  return /admission webhook \\"[^"]*" denied the request/.test(body)
}

/** As `kubectl apply` does, it looks first: a create of what exists can be refused for its nodePort, a quota or RBAC. */
export async function dryRun(
  api: ApiClient,
  type: ResourceType,
  object: KubeObject,
  signal: AbortSignal,
): Promise<ApiResponse> {
  if (formatApiVersion(type) !== object.apiVersion) return NOT_SERVED
  const {name, namespace = 'default'} = object.metadata
  const at = {type, namespace: type.namespaced ? namespace : undefined}
  // An object that was saved from a cluster carries fields that a create refuses.
  const metadata = {...object.metadata, resourceVersion: undefined, uid: undefined, managedFields: undefined}
  const body = JSON.stringify({...object, metadata})
  const send = (method: 'POST' | 'PATCH', path: string, contentType: string): Promise<ApiResponse> =>
    api.ask({method, path, headers: {'content-type': contentType}, body, signal}, PATIENCE_MS, isDenial)
  const path = objectPath(at, name)
  const create = (): Promise<ApiResponse> => send('POST', `${collectionPath(at)}?${DRY_RUN}`, 'application/json')

  async function update(): Promise<ApiResponse> {
    const applied = await send('PATCH', `${path}?${DRY_RUN}&force=true`, 'application/apply-patch+yaml')
    const mayClash = applied.status === 422 || (applied.status === 500 && !applied.body.includes('webhook'))
    if (!mayClash) return applied
    // A new field manager removes nothing, so a port that was renumbered clashes with its old self. This replaces lists.
    const merged = await send('PATCH', `${path}?${DRY_RUN}&fieldValidation=Strict`, 'application/merge-patch+json')
    return merged.status === applied.status ? applied : merged
  }

  const headers = acceptHeader({...at, detail: 'metadata'}, 'object')
  const {status} = await api.ask({method: 'GET', path, headers, signal})
  if (status === 200) return update()
  // Without the right to look, the user may have either of the other two.
  const updated = status === 403 ? await update() : undefined
  if (updated && updated.status !== 403) return updated
  const created = await create()
  return created.status === 409 && !isDenial(created) ? (updated ?? update()) : created
}
