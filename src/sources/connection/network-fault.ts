import {messageOf, ReadFault, type FaultReason} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'

interface FaultPattern {
  codes: RegExp
  reason: FaultReason
  says: (server: string) => string
}

const FAULT_PATTERNS: readonly FaultPattern[] = [
  {
    codes: /^(ENOTFOUND|EAI_|ENODATA|ESERVFAIL)/,
    reason: 'DNSFailure',
    says: (at) => `cannot look up the host of ${at}`,
  },
  {codes: /^ECONNREFUSED/, reason: 'ConnectionRefused', says: (at) => `${at} refused the connection`},
  {
    codes: /^(ECONNRESET|ECONNABORTED|EPIPE|ERR_STREAM_PREMATURE_CLOSE|ERR_SOCKET_CLOSED$)/,
    reason: 'ConnectionClosed',
    says: (at) => `${at} closed the connection before its answer was complete`,
  },
  {codes: /^(ETIMEDOUT|ERR_SOCKET_CONNECTION_TIMEOUT)/, reason: 'NoAnswer', says: (at) => `no answer from ${at}`},
  {codes: /^(HPE_|Z_|ERR_BUFFER_TOO_LARGE)/, reason: 'BadResponse', says: (at) => `unreadable answer from ${at}`},
  {codes: /^ERR_INVALID_CHAR/, reason: 'CredentialsError', says: (at) => `cannot send the credentials for ${at}`},
  {
    codes: /CERT|TLS|SSL|SIGNATURE|ISSUER|^EPROTO$|^INVALID_(CA|PURPOSE)/,
    reason: 'TLSError',
    says: (at) => `TLS with ${at} failed`,
  },
]

/** Names what went wrong on the way to a server, and keeps the original text. */
export function networkFault(error: unknown, server: string, proxy?: URL): ReadFault {
  if (error instanceof ReadFault) return error
  // A host with several addresses fails with an error for each, and no message of its own.
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error]
  const original = errors.map(originalText).join('; ')
  const codes = errors.map((each) => textAt(each, 'code') ?? '')
  const pattern = FAULT_PATTERNS.find((each) => codes.some((code) => each.codes.test(code)))
  // Only the proxy is looked up and dialled. TLS and what follows it are between us and the server.
  if (proxy && (!pattern || pattern.reason === 'DNSFailure' || pattern.reason === 'ConnectionRefused')) {
    return new ReadFault('ProxyError', `cannot reach ${routeTo(server, proxy)}: ${original}`)
  }
  const route = routeTo(server, proxy)
  return new ReadFault(
    pattern?.reason ?? 'Unreachable',
    `${pattern?.says(route) ?? `cannot reach ${route}`}: ${original}`,
  )
}

export function routeTo(server: string, proxy?: URL): string {
  return proxy ? `${server} through the proxy ${proxy.protocol}//${proxy.host}` : server
}

/** OpenSSL's text has a thread id and source lines around its reason. */
function originalText(error: unknown): string {
  const text = messageOf(error).trim()
  return /:SSL routines:[^:]*:([^:]+)/.exec(text)?.[1] ?? text
}
