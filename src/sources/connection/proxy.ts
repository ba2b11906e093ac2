import {BlockList, isIP} from 'node:net'

import {UsageError} from '../../model/errors.js'
import type {Surroundings} from './options.js'
import {hostOf} from './profile.js'

const SCHEMES = ['http:', 'https:', 'socks5:', 'socks5h:']
const NEVER_PROXIED = ['127.0.0.0/8', '::1']

/**
 * The cluster's `proxy-url`, or else the environment's proxy by Go's rules. npm's libraries follow curl's, where
 * NO_PROXY has no CIDR ranges, a domain does not cover its subdomains, and loopback is proxied.
 */
export function proxyFor(server: URL, proxyUrl: string | undefined, env: Surroundings['env']): URL | undefined {
  if (proxyUrl) return parseProxy(proxyUrl, 'proxy-url')
  const variable = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const proxy = env[variable] || env[variable.toLowerCase()]
  if (!proxy || server.hostname === 'localhost') return undefined
  const exceptions = [...NEVER_PROXIED, ...(env.NO_PROXY || env.no_proxy || '').toLowerCase().split(',')]
  if (exceptions.some((exception) => covers(exception.trim(), server))) return undefined
  return parseProxy(proxy.includes('://') ? proxy : `http://${proxy}`, variable)
}

function parseProxy(text: string, origin: string): URL {
  const proxy = URL.canParse(text) ? new URL(text) : undefined
  // The text is left out, since it can hold a password.
  if (!proxy || !SCHEMES.includes(proxy.protocol)) throw new UsageError(`${origin} is not an http, https or socks5 URL`)
  // Go leaves name lookups to the proxy under either name.
  if (proxy.protocol === 'socks5:') proxy.protocol = 'socks5h:'
  return proxy
}

function covers(exception: string, server: URL): boolean {
  if (exception === '*') return true
  const host = hostOf(server)
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(exception) ?? []
  if (network) return inNetwork(host, network, Number(bits))

  const [, name = exception, port] = /^\[(.+)\]:(\d+)$/.exec(exception) ?? /^([^:]+):(\d+)$/.exec(exception) ?? []
  if (port && port !== (server.port || (server.protocol === 'https:' ? '443' : '80'))) return false
  if (isIP(name) || isIP(host)) return inNetwork(host, name)
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.') ? host.endsWith(domain) : domain !== '' && `.${host}`.endsWith(`.${domain}`)
}

function inNetwork(address: string, network: string, bits?: number): boolean {
  const version = isIP(network)
  const [family, width] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const)
  if (version === 0 || version !== isIP(address) || (bits ?? 0) > width) return false
  const range = new BlockList()
  range.addSubnet(network, bits ?? width, family)
  return range.check(address, family)
}
