import {randomBytes} from 'node:crypto'
import {readFileSync} from 'node:fs'
import {Agent, request} from 'node:https'
import {text} from 'node:stream/consumers'
import {createInterface} from 'node:readline'
import {setTimeout as sleep} from 'node:timers/promises'
import yaml from 'js-yaml'
import {until} from './until.js'

const MERGE_PATCH = 'application/merge-patch+json'

export function uniqueName(prefix) {
  return `${prefix}-${randomBytes(4).toString('hex')}`
}

/** For `.catch()`: the given HTTP statuses give undefined. */
export function ignoring(...statuses) {
  return (error) => {
    if (!statuses.includes(error.status)) throw error
  }
}

/**
 * A small client for arranging tests. A `target` is an object, or `{apiVersion, kind, namespace, name}`. A refusal
 * throws an error with the HTTP `status`.
 */
export class Api {
  #types = new Map()

  constructor({server, ca, token}) {
    this.server = server
    this.token = token
    this.agent = new Agent({ca, keepAlive: true})
  }

  #open(method, path, {body, type = 'application/json', signal} = {}) {
    const headers = {authorization: `Bearer ${this.token}`, 'content-type': type}
    const payload = body === undefined ? '' : JSON.stringify(body)
    headers['content-length'] = Buffer.byteLength(payload)
    return new Promise((resolve, reject) => {
      request(this.server + path, {method, headers, agent: this.agent, signal}, resolve)
        .on('error', reject)
        .end(payload)
    })
  }

  async request(method, path, body, type) {
    const response = await this.#open(method, path, {body, type})
    const content = await text(response)
    const {statusCode: status, headers} = response
    if (status === 429) return sleep(200).then(() => this.request(method, path, body, type))
    const answer = headers['content-type']?.includes('json') ? JSON.parse(content) : content
    if (status < 300) return answer
    throw Object.assign(new Error(`${method} ${path}: ${status} ${answer.message ?? content}`), {status})
  }

  /** The events of one watch request, until the server ends it. */
  async *watch(path, resourceVersion, signal) {
    const response = await this.#open('GET', `${path}?watch=1&resourceVersion=${resourceVersion}`, {signal})
    for await (const line of createInterface({input: response})) yield JSON.parse(line)
  }

  async #typeOf({apiVersion, kind}) {
    const key = `${apiVersion} ${kind}`
    if (!this.#types.has(key)) {
      const base = `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`
      const discover = async () => {
        const {resources = []} = (await this.request('GET', base).catch(ignoring(404))) ?? {}
        const type = resources.find((resource) => resource.kind === kind && !resource.name.includes('/'))
        return type && {...type, base, hasStatus: resources.some(({name}) => name === `${type.name}/status`)}
      }
      this.#types.set(key, await until(discover, {what: `${key} to be served`, timeoutMs: 30_000}))
    }
    return this.#types.get(key)
  }

  async #collection(target, fallback = 'default') {
    const {base, name, namespaced} = await this.#typeOf(target)
    const namespace = (target.metadata ?? target).namespace ?? fallback
    return namespaced && namespace ? `${base}/namespaces/${namespace}/${name}` : `${base}/${name}`
  }

  async pathOf(target) {
    return `${await this.#collection(target)}/${(target.metadata ?? target).name}`
  }

  async #withStatus(stored, {status}) {
    return status && (await this.#typeOf(stored)).hasStatus ? this.patchStatus(stored, status) : stored
  }

  /** Creates the object, and writes its status too if it has one. */
  async create(object) {
    return this.#withStatus(await this.request('POST', await this.#collection(object), object), object)
  }

  /** Creates or updates the object, status included. */
  async apply(object) {
    const path = `${await this.pathOf(object)}?fieldManager=test&force=true`
    return this.#withStatus(await this.request('PATCH', path, object, 'application/apply-patch+yaml'), object)
  }

  /** Undefined if there is no such object. */
  async get(target) {
    return this.request('GET', await this.pathOf(target)).catch(ignoring(404))
  }

  /** With no namespace, it lists them all. */
  async list({apiVersion, kind, namespace, labels = ''}) {
    const path = await this.#collection({apiVersion, kind, namespace}, '')
    const {items} = await this.request('GET', `${path}?labelSelector=${encodeURIComponent(labels)}`)
    return items.map((item) => ({apiVersion, kind, ...item}))
  }

  /** A JSON merge patch: arrays are replaced, and null removes a field. */
  async patch(target, patch) {
    return this.request('PATCH', await this.pathOf(target), patch, MERGE_PATCH)
  }

  async patchStatus(target, status) {
    const subresource = (await this.#typeOf(target)).hasStatus ? '/status' : ''
    return this.request('PATCH', `${await this.pathOf(target)}${subresource}`, {status}, MERGE_PATCH)
  }

  /** At once by default, and an absent object is no error. */
  async delete(target, options = {gracePeriodSeconds: 0, propagationPolicy: 'Background'}) {
    return this.request('DELETE', await this.pathOf(target), options).catch(ignoring(404))
  }

  /** Creates a fresh namespace and gives its name. */
  async namespace(prefix = 'test') {
    const name = uniqueName(prefix)
    await this.create({apiVersion: 'v1', kind: 'Namespace', metadata: {name}})
    return name
  }

  /** Takes a CRD or the path of its YAML file, and waits until every version is discovered and can be listed. */
  async installCrd(source) {
    const crd = typeof source === 'string' ? yaml.loadAll(readFileSync(source, 'utf8')).find(Boolean) : source
    const stored = await this.apply({...crd, status: undefined})
    const {group, names, versions} = stored.spec
    for (const version of versions.filter(({served}) => served)) {
      const type = {apiVersion: `${group}/${version.name}`, kind: names.kind}
      this.#types.delete(`${type.apiVersion} ${type.kind}`)
      await until(() => this.list(type).catch(ignoring(404)), {what: `${stored.metadata.name} to be established`})
    }
    return stored
  }
}
