// Requests to servers other than the API server. Nothing of the kubeconfig reaches them.
import {setMaxListeners} from 'node:events'
import type {OutgoingHttpHeaders} from 'node:http'
import type {Agent} from 'node:https'
import pLimit from 'p-limit'

import {authorityOf, originOf, type HttpRequest, type SendHttp} from '../../model/http.js'
import {createAgent, targetOf, type ServerRoute} from './agent.js'
import {Exchange} from './exchange.js'
import {networkFault, routeTo} from './network-fault.js'
import {surroundingsOf, USER_AGENT, type ConnectionOptions} from './options.js'
import {systemAuthorities} from './pem.js'
import {proxyFor} from './proxy.js'
import {requestLog} from './request-log.js'

export interface Trust {
  /** PEM text, in place of the system's authorities. */
  ca?: string
  insecure?: boolean
}

const MOST_PARALLEL_REQUESTS = 32
const PATIENCE_MS = 5000

function headersFor(request: HttpRequest): OutgoingHttpHeaders {
  const host = request.host ?? authorityOf(request.address, request)
  return {host, accept: '*/*', 'user-agent': USER_AGENT, connection: 'close'}
}

/** Each request opens a connection of its own, so that each proves the address and the certificate anew. */
export function httpSender({ca, insecure}: Trust, options: ConnectionOptions): SendHttp {
  const {env, lookup, stderr} = surroundingsOf(options)
  const log = requestLog(options.verbosity ?? 0, stderr)
  const queue = pLimit(MOST_PARALLEL_REQUESTS)
  const patienceMs = options.requestTimeoutMs ?? PATIENCE_MS

  function routeFor(request: HttpRequest): ServerRoute {
    const server = new URL(originOf(request.address, request))
    const proxy = request.internal ? undefined : proxyFor(server, undefined, env)
    if (request.secure && !insecure) ca ??= systemAuthorities(env)
    return {server, proxy, lookup, ca, insecure, tlsServerName: request.host}
  }

  const send: SendHttp = async (request, signal) => {
    const [route, headers] = [routeFor(request), headersFor(request)]
    const {origin} = route.server
    const logOutcome = log?.('GET', origin + request.path, headers)
    const from = performance.now()
    const span = () => ({from, to: performance.now(), reads: 1})
    let agent: Agent | undefined
    let exchange: Exchange | undefined
    try {
      agent = await createAgent(route, {}, signal)
      const limits = {signals: [signal], patienceMs, route: routeTo(origin, route.proxy)}
      exchange = new Exchange({...targetOf(route), agent, path: request.path, headers}, undefined, limits)
      const {statusCode: status = 0} = await exchange.response
      logOutcome?.(String(status))
      return {status, span: span()}
    } catch (error) {
      const fault = networkFault(error, origin, route.proxy)
      logOutcome?.(fault.reason)
      return {fault, span: span()}
    } finally {
      exchange?.end()
      agent?.destroy()
    }
  }
  return (request, signal) => {
    setMaxListeners(0, signal)
    return queue(send, request, signal)
  }
}
