import {once} from 'node:events'
import {createServer} from 'node:https'
import {setTimeout as sleep} from 'node:timers/promises'
import {ignoring} from './api.js'
import {behaviourOfImage, podStatus} from './pod-status.js'

const CAPACITY = {cpu: '64', memory: '256Gi', pods: '1000'}

function readyCondition(ready) {
  const why = ready
    ? {status: 'True', reason: 'KubeletReady', message: 'kubelet is posting ready status'}
    : {status: 'False', reason: 'KubeletNotReady', message: 'container runtime network not ready'}
  return {type: 'Ready', ...why, lastTransitionTime: new Date().toISOString()}
}

/**
 * Stands in for the kubelets of all Nodes: it writes the status of bound pods, finishes their deletion, and serves their
 * logs. A container does what a word in its image says (see pod-status.js), unless `set` says otherwise. A status is
 * written once for each change of behaviour, so a test may then patch it freely.
 */
export class Kubelet {
  #api
  #logServer
  #listening
  #stopping = new AbortController()
  #behaviours = new Map()
  #written = new Map()
  #addresses = 0

  constructor(api, {cert, key}) {
    this.#api = api
    this.#logServer = createServer({cert, key}, (request, response) => {
      this.#logsFor(new URL(request.url, 'https://kubelet')).then(
        (logs) => response.end(logs),
        (error) => response.writeHead(404).end(error.message),
      )
    })
  }

  async addNode(name, {ready = true, labels, spec, conditions = [], version = 'v1.34.3'} = {}) {
    await (this.#listening ??= once(this.#logServer.listen(0, '127.0.0.1').unref(), 'listening'))
    return this.#api.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: {name, labels: {'kubernetes.io/hostname': name, 'kubernetes.io/os': 'linux', ...labels}},
      spec,
      status: {
        capacity: CAPACITY,
        allocatable: CAPACITY,
        addresses: [{type: 'InternalIP', address: '127.0.0.1'}],
        daemonEndpoints: {kubeletEndpoint: {Port: this.#logServer.address().port}},
        nodeInfo: {kubeletVersion: version},
        conditions: [readyCondition(ready), ...conditions],
      },
    })
  }

  setNodeReady(name, ready) {
    const patch = {status: {conditions: [readyCondition(ready)]}}
    return this.#api.request('PATCH', `/api/v1/nodes/${name}/status`, patch, 'application/strategic-merge-patch+json')
  }

  /**
   * Changes what containers do, now and from now on. `scope` is an image, a namespace, or `NAMESPACE/POD`. `behaviour`
   * is a word, or `{does, exitCode, message, logs}`.
   */
  async set(scope, behaviour) {
    this.#behaviours.set(scope, typeof behaviour === 'string' ? {does: behaviour} : behaviour)
    await this.#syncAll()
  }

  start() {
    this.#follow(this.#stopping.signal)
  }

  async stop() {
    this.#stopping.abort()
    this.#logServer.close()
    this.#logServer.closeAllConnections()
  }

  #behaviourOf({metadata: {namespace, name}}, {image}) {
    const scope = [`${namespace}/${name}`, image, namespace].find((scope) => this.#behaviours.has(scope))
    return this.#behaviours.get(scope) ?? behaviourOfImage(image)
  }

  async #follow(signal) {
    while (!signal.aborted) {
      try {
        for await (const {type, object} of this.#api.watch('/api/v1/pods', await this.#syncAll(), signal)) {
          if (type === 'ADDED' || type === 'MODIFIED') await this.#sync(object)
        }
      } catch (error) {
        // A test may take the API server away, but a refused status is a mistake here.
        if (error.status === 422 || !(error.status || error.code)) console.error('kubelet stand-in:', error)
      }
      await sleep(200)
    }
  }

  async #syncAll() {
    const {items, metadata} = await this.#api.request('GET', '/api/v1/pods')
    await Promise.all(items.map((pod) => this.#sync(pod)))
    return metadata.resourceVersion
  }

  async #sync(pod) {
    const {namespace, name, uid, deletionTimestamp} = pod.metadata
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`
    const containers = [...(pod.spec.initContainers ?? []), ...pod.spec.containers]
    const plan = containers.map((container) => ({image: container.image, ...this.#behaviourOf(pod, container)}))
    if (!pod.spec.nodeName || plan.some(({does}) => does === 'untouched')) return
    if (deletionTimestamp) {
      await this.#api.request('DELETE', path, {gracePeriodSeconds: 0, preconditions: {uid}}).catch(ignoring(404, 409))
      return
    }
    const key = JSON.stringify(plan)
    if (this.#written.get(uid) === key || ['Succeeded', 'Failed'].includes(pod.status.phase)) return
    // A documentation address, as data only: EndpointSlices refuse loopback.
    const address = pod.status.podIP ?? `198.51.100.${(this.#addresses++ % 254) + 1}`
    const status = podStatus(pod, (container) => this.#behaviourOf(pod, container), address)
    this.#written.set(uid, key)
    try {
      await this.#api.request('PATCH', `${path}/status`, {metadata: {uid}, status}, 'application/merge-patch+json')
    } catch (error) {
      this.#written.delete(uid)
      ignoring(404, 409)(error)
    }
  }

  async #logsFor({pathname, searchParams}) {
    const [, , namespace, name, containerName] = pathname.split('/')
    const pod = await this.#api.request('GET', `/api/v1/namespaces/${namespace}/pods/${name}`)
    const container = [...(pod.spec.initContainers ?? []), ...pod.spec.containers].find(
      (candidate) => candidate.name === containerName,
    )
    const {does, logs} = this.#behaviourOf(pod, container)
    const lines = logs ?? [
      `starting ${containerName}`,
      does === 'crash' ? 'fatal: cannot open the database' : 'serving',
    ]
    const tail = Number(searchParams.get('tailLines') ?? lines.length)
    return lines
      .slice(Math.max(0, lines.length - tail))
      .map((line) => `${line}\n`)
      .join('')
  }
}
