// A stand-in admission webhook that the real API server calls, at the loopback cluster IP of a Service.

import {once} from 'node:events'
import {createServer as createPlainServer} from 'node:http'
import {createServer} from 'node:https'
import {json} from 'node:stream/consumers'
import {base64} from './webhook-certificates.js'

/** Answers to a review. A behaviour is `(request, response) => answer`, where no answer leaves the response to it. */
export const allow = () => ({allowed: true})
export const deny = (message, code) => () => ({allowed: false, status: {message, code}})
export const mutate = (patch) => ({allowed: true, patchType: 'JSONPatch', patch: base64(JSON.stringify(patch))})
export const hang = () => {}
export const drop = (_, response) => void response.destroy()
export const crash = (_, response) => void response.writeHead(500).end('panic')

export class Webhook {
  #server
  behaviour = allow
  /** The admission requests so far, each with its `path`. */
  requests = []

  constructor(service) {
    this.address = service.spec.clusterIP
    this.port = service.spec.ports[0].port
  }

  /** Serves with this certificate from now on, or in plain HTTP with none. */
  async listen(certificate) {
    await this.close()
    const answer = (request, response) => this.#answer(request, response).catch(() => response.destroy())
    this.#server = certificate ? createServer(certificate, answer) : createPlainServer(answer)
    await once(this.#server.listen(this.port, this.address).unref(), 'listening')
    return this
  }

  async close() {
    const server = this.#server
    this.#server = undefined
    if (server) await new Promise((resolve) => server.close(resolve).closeAllConnections())
  }

  async #answer(incoming, response) {
    const {apiVersion, kind, request} = await json(incoming)
    const seen = {...request, path: incoming.url.split('?')[0]}
    this.requests.push(seen)
    const answer = this.behaviour(seen, response)
    if (!answer) return
    // A kept connection would hide a change of certificate from the API server.
    response.writeHead(200, {'content-type': 'application/json', connection: 'close'})
    response.end(JSON.stringify({apiVersion, kind, response: {uid: request.uid, ...answer}}))
  }
}

export function webhookService(namespace, name, port, selector) {
  const ports = [{name: 'https', port, targetPort: 9443}]
  return {apiVersion: 'v1', kind: 'Service', metadata: {namespace, name}, spec: {selector, ports}}
}

/** A ready endpoint for a Service that has no selector. The address is data only. */
export function readyEndpoint({metadata: {namespace, name}}) {
  return {
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: {namespace, name, labels: {'kubernetes.io/service-name': name}},
    addressType: 'IPv4',
    ports: [{name: 'https', port: 9443}],
    endpoints: [{addresses: ['198.51.100.1'], conditions: {ready: true}}],
  }
}

export function clientConfig({metadata: {namespace, name}, spec}, bundle, overrides) {
  return {service: {namespace, name, port: spec.ports[0].port, ...overrides}, caBundle: bundle && base64(bundle)}
}

/** `type` is Validating or Mutating. Unless `webhook` says otherwise, it covers the ConfigMaps of its Service's namespace. */
export function webhookConfiguration(type, metadata, webhook) {
  const entry = {
    name: 'check.example.test',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    rules: [{apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['CREATE', 'UPDATE']}],
    namespaceSelector: {matchLabels: {'kubernetes.io/metadata.name': webhook.clientConfig.service?.namespace}},
    ...webhook,
  }
  return {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: `${type}WebhookConfiguration`,
    metadata,
    webhooks: [entry],
  }
}

/** The API server's answer to a dry run: its error, or `admitted`. Configurations take effect a moment after a write. */
export async function dryRunAnswer(api, object) {
  const collection = (await api.pathOf(object)).replace(/\/[^/]*$/, '')
  return api.request('POST', `${collection}?dryRun=All`, object).then(
    (admitted) => `admitted ${JSON.stringify(admitted)}`,
    (error) => error.message,
  )
}
