import type {Agent, AgentOptions, RequestOptions} from 'node:https'
import {isIP, type LookupFunction} from 'node:net'
import {checkServerIdentity, createSecureContext} from 'node:tls'

import {messageOf, ReadFault} from '../../model/errors.js'
import type {Credential} from './credentials.js'
import {refusingPlaceholders} from './placeholder.js'
import {hostOf} from './profile.js'

/** How to reach a server and verify its identity. */
export interface ServerRoute {
  server: URL
  proxy?: URL
  /** PEM text. */
  ca?: string
  insecure?: boolean
  tlsServerName?: string
  lookup?: LookupFunction
}

/** Node.js abandons an address after 250 ms if there is another to try, which fails on slow links. */
const ADDRESS_ATTEMPT_MS = 2000

/** A keep-alive pool of connections that show one client certificate. `closing` ends tunnels still being opened. */
export async function createAgent(route: ServerRoute, {cert, key}: Credential, closing: AbortSignal): Promise<Agent> {
  const {server, proxy, ca, tlsServerName} = route
  const plain = server.protocol === 'http:'
  // The package's index loads every generated API class, which takes most of a second.
  const {KubeConfig} = await import('@kubernetes/client-node/dist/config.js')
  const config = new KubeConfig()
  config.loadFromOptions({
    currentContext: 'chosen',
    contexts: [{name: 'chosen', cluster: 'chosen', user: 'chosen'}],
    users: [{name: 'chosen', certData: base64(cert), keyData: base64(key)}],
    clusters: [
      {
        name: 'chosen',
        server: server.origin,
        caData: base64(ca),
        // client-node refuses plain HTTP without this.
        skipTLSVerify: route.insecure || plain,
        // An address may be checked against the certificate, but not sent as a name.
        tlsServerName: tlsServerName && !isIP(tlsServerName) ? tlsServerName : undefined,
        proxyUrl: proxy?.href,
      },
    ],
  })
  const applied: RequestOptions = {rejectUnauthorized: true}
  await config.applyToHTTPSOptions(applied)

  const tls = plain ? {} : tlsOptions(applied, tlsServerName ?? hostOf(server))
  // kubectl meets an HTTPS proxy with the cluster's TLS settings too.
  const proxyRequestOptions = {signal: closing, secureContext: tls.secureContext, rejectUnauthorized: !route.insecure}
  const agent = Object.assign(applied.agent as Agent, {keepAlive: true, proxyRequestOptions})
  Object.assign(agent.options, tls, {
    lookup: refusingPlaceholders(route.lookup),
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  })
  return agent
}

/** Where a request to this route is addressed. */
export function targetOf({server, proxy}: ServerRoute): RequestOptions {
  // The CONNECT agent joins host and port as they are, so for it an IPv6 address keeps its brackets.
  const host = proxy?.protocol.startsWith('http') ? server.hostname : hostOf(server)
  return {protocol: server.protocol, host, port: server.port}
}

function tlsOptions({ca, cert, key}: RequestOptions, serverName: string): AgentOptions {
  try {
    return {
      // Built once and not for each connection. Like Go, it takes an intermediate CA as a root.
      secureContext: createSecureContext({ca, cert, key, allowPartialTrustChain: true}),
      // Left to itself, the SOCKS agent checks a server that has only an address against the name "localhost".
      checkServerIdentity: (_host, peer) => checkServerIdentity(serverName, peer),
    }
  } catch (error) {
    throw new ReadFault('CredentialsError', `cannot use the client certificate and key: ${messageOf(error)}`)
  }
}

function base64(text: string | undefined): string | undefined {
  return text && Buffer.from(text).toString('base64')
}
