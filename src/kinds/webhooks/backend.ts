import {numberAt, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

export interface ServiceAddress {
  namespace: string
  name: string
  port: number
}

/** Where the API server calls one or more webhooks, and what it trusts there. */
export interface Backend {
  /** The webhooks that share it. A conversion webhook has no name, and is called `conversion`. */
  names: string[]
  /** Absent when the webhook has a `url`. */
  service?: ServiceAddress
  url?: string
  /** Base64 of PEM. */
  caBundle?: string
  /** `failurePolicy: Ignore`: requests go through when the call fails. */
  failsOpen: boolean
}

const DEFAULT_PORT = 443

function serviceOf(entry: Fields): ServiceAddress | undefined {
  const service = recordAt(entry, 'clientConfig.service')
  const [namespace, name] = [textAt(service, 'namespace'), textAt(service, 'name')]
  return namespace && name ? {namespace, name, port: numberAt(service, 'port') ?? DEFAULT_PORT} : undefined
}

function entriesOf(object: KubeObject): Fields[] {
  if (textAt(object, 'spec.conversion.strategy') !== 'Webhook') return recordsAt(object, 'webhooks')
  return [{...recordAt(object, 'spec.conversion.webhook'), name: 'conversion'}]
}

/** Of a webhook configuration or a CRD. Operators list dozens of webhooks on one server, so alike ones are merged. */
export function backendsOf(object: KubeObject): Backend[] {
  const backends = new Map<string, Backend>()
  for (const entry of entriesOf(object)) {
    const where = {
      service: serviceOf(entry),
      url: textAt(entry, 'clientConfig.url'),
      caBundle: textAt(entry, 'clientConfig.caBundle'),
      failsOpen: textAt(entry, 'failurePolicy') === 'Ignore',
    }
    const key = JSON.stringify(where)
    const backend = backends.get(key) ?? {...where, names: []}
    backend.names.push(textAt(entry, 'name') ?? 'unnamed')
    backends.set(key, backend)
  }
  return [...backends.values()]
}

/** The name that the API server expects in the serving certificate. */
export function hostOf({namespace, name}: ServiceAddress): string {
  return `${name}.${namespace}.svc`
}
