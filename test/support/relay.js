// An HTTPS relay on loopback in front of a plane's API server, which counts requests and can misbehave.

import {once} from 'node:events'
import {Agent, createServer, request} from 'node:https'
import {pipeline} from 'node:stream'
import {buffer} from 'node:stream/consumers'
import {reservePort} from './ports.js'

class Relay {
  #plane
  #agent
  #listener
  #sockets = new Set()
  #silenced = new WeakSet()
  #calls = new Set()
  #frozen = false
  /** Every request so far: `{method, path, query, headers, isWatch, at}`. */
  requests = []
  /** Takes each call in place of the API server. A call is a request, with `pass`, `fetch`, `reply` and `response`. */
  handle = (call) => call.pass()

  constructor(plane, port) {
    this.#plane = plane
    this.#agent = new Agent({ca: plane.ca, keepAlive: true})
    this.port = port
    this.server = `https://127.0.0.1:${port}`
    this.kubeconfig = this.writeKubeconfig()
    this.#listener = createServer(plane.serving, (incoming, response) => this.#receive(incoming, response))
    this.#listener.on('connection', (socket) => {
      this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)))
    })
  }

  /** Takes the options of `plane.config`. Client certificates do not get through the relay; tokens do. */
  writeKubeconfig(options = {}) {
    return this.#plane.writeKubeconfig({...options, cluster: {server: this.server, ...options.cluster}})
  }

  /** The calls of the watches that are open and working. */
  get watches() {
    return [...this.#calls].filter(({isWatch, response}) => isWatch && response.headersSent && this.#speaks(response))
  }

  /** Listens, and passes everything on. */
  async heal() {
    this.handle = (call) => call.pass()
    if (this.#frozen) this.cut()
    this.#frozen = false
    if (!this.#listener.listening) await once(this.#listener.listen(this.port, '127.0.0.1'), 'listening')
  }

  /** Closes every connection and refuses new ones. */
  async stop() {
    const closed = new Promise((resolve) => this.#listener.close(resolve))
    this.cut()
    this.#agent.destroy()
    await closed
  }

  cut() {
    for (const socket of this.#sockets) socket.destroy()
  }

  /** The connections that are open now stay open, and never carry another byte. New ones work. */
  halfOpen() {
    for (const socket of this.#sockets) this.#silenced.add(socket)
  }

  /** Accepts connections and requests, and answers nothing. */
  freeze() {
    this.#frozen = true
  }

  #speaks({socket}) {
    const tcp = [...this.#sockets].find(({remotePort}) => remotePort === socket?.remotePort)
    return !this.#frozen && !this.#silenced.has(tcp)
  }

  async #receive(incoming, response) {
    const {method, url, headers} = incoming
    const {pathname: path, searchParams: query} = new URL(url, this.server)
    const seen = {method, path, query, headers, isWatch: query.has('watch'), at: Date.now()}
    this.requests.push(seen)
    if (!this.#speaks(response)) return

    const call = {
      ...seen,
      response,
      /** Streams the API server's answer, to this request or to another URL. */
      pass: async (target = url) => {
        const answer = await this.#forward(incoming, response, target)
        if (!this.#speaks(response)) return
        response.writeHead(answer.statusCode, answer.headers).flushHeaders()
        answer.on('data', (chunk) => this.#speaks(response) && !response.writableEnded && response.write(chunk))
        answer.on('end', () => this.#speaks(response) && response.end())
        answer.on('error', () => this.#speaks(response) && response.destroy())
      },
      /** The text of the API server's answer. */
      fetch: async (target = url) => {
        delete headers['accept-encoding']
        return String(await buffer(await this.#forward(incoming, response, target)))
      },
      /** What is not a string is sent as JSON. */
      reply: (status, body = '', more = {}) => {
        response.writeHead(status, {'content-type': 'application/json', ...more})
        response.end(typeof body === 'string' ? body : JSON.stringify(body))
      },
    }
    this.#calls.add(call)
    response.on('close', () => this.#calls.delete(call))
    try {
      await this.handle(call)
    } catch {
      response.destroy()
    }
  }

  #forward(incoming, response, path) {
    const {method, headers} = incoming
    const target = {host: '127.0.0.1', port: this.#plane.port, servername: 'localhost', agent: this.#agent}
    return new Promise((resolve, reject) => {
      const outgoing = request({...target, method, path, headers}, resolve).on('error', reject)
      response.on('close', () => response.writableFinished || outgoing.destroy())
      pipeline(incoming, outgoing, () => {})
    })
  }
}

/** The caller must `stop()` it. */
export async function startRelay(plane) {
  const relay = new Relay(plane, await reservePort())
  await relay.heal()
  return relay
}

/** Runs `body` with a relay of its own. */
export async function withRelay(plane, body) {
  const relay = await startRelay(plane)
  try {
    return await body(relay)
  } finally {
    await relay.stop()
  }
}

/** The body of an API error. */
export function failure(code, reason, message = reason) {
  return {kind: 'Status', apiVersion: 'v1', status: 'Failure', code, reason, message}
}
