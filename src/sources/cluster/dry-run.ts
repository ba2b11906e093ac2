import {formatApiVersion, type KubeObject} from '../../model/object.js'
import type {ApiResponse, ResourceType} from '../../model/reader.js'
import type {ApiClient} from './api-client.js'
import {collectionPath, objectPath} from './scope.js'

// The API server waits up to 30 s for a webhook, and only its answer names the cause.
const PATIENCE_MS = 35_000
const DRY_RUN = 'dryRun=All&fieldManager=kubectl-readiness'

export const NOT_SERVED: ApiResponse = {status: 404, body: '404 page not found'}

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
    api.ask({method, path, headers: {'content-type': contentType}, body, signal}, PATIENCE_MS)

  const created = await send('POST', `${collectionPath(at)}?${DRY_RUN}`, 'application/json')
  if (created.status !== 409 || !name) return created
  return send('PATCH', `${objectPath(at, name)}?${DRY_RUN}&force=true`, 'application/apply-patch+yaml')
}
