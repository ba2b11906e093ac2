import {UsageError} from '../../model/errors.js'

/** `--http PATH[=STATUS]`. */
export interface HttpExpectation {
  /** With its query, escaped. */
  path: string
  /** Such as `204` or `2xx`. */
  status: string
}

/** `--http-address [SCHEME://]HOST[:PORT]`. What it leaves out stays as the object has it. */
export interface HttpAddress {
  address: string
  port?: number
  secure?: boolean
}

export function parseExpectation(given: string): HttpExpectation {
  if (!/^\/[^#\p{Cc}\p{Cs}]*$/u.test(given)) {
    throw new UsageError(`${JSON.stringify(given)} is not a path; write one like /healthz or /healthz=204`)
  }
  // In a query, the first = of a parameter is its own.
  const [, path = given, status = '2xx'] = /^([^?]*|.*[?&][^&=]*=[^&]*)=([^=&?]*)$/s.exec(given) ?? []
  if (!/^[2-5](\d\d|xx)$/.test(status)) {
    throw new UsageError(`"${status}" is not a status from 200 to 599, or a class such as 3xx`)
  }
  return {path: path.replace(/[^!-~]+/g, encodeURIComponent), status}
}

export function meets({status}: HttpExpectation, answered: number): boolean {
  return String(answered).startsWith(status.replace('xx', ''))
}

/** Whether a URL can be made of it, with all of it as the host. */
export function isHost(text: string): boolean {
  if (text.includes(':')) return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`)
  return /^[\w.-]+$/.test(text) && URL.canParse(`http://${text}`)
}

export function parseHttpAddress(given: string): HttpAddress {
  const written = isHost(given) && given.includes(':') ? `[${given}]` : given
  const [, scheme, name, ipv6, digits] = /^(?:(https?):\/\/)?(?:([^:[]+?)|\[(.+)\])(?::(\d+))?\/?$/.exec(written) ?? []
  const [address, port] = [name ?? ipv6 ?? '', digits === undefined ? undefined : Number(digits)]
  if (!isHost(address) || port === 0 || (port ?? 0) > 65_535) {
    // It is not quoted, since a URL can hold a password.
    throw new UsageError('must be HOST or HOST:PORT, such as localhost:8080')
  }
  return {address, port, secure: scheme === undefined ? undefined : scheme === 'https'}
}
