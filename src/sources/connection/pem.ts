import {existsSync, readFileSync} from 'node:fs'
import tls from 'node:tls'

import {messageOf, UsageError} from '../../model/errors.js'
import {textOf} from '../files/text.js'
import type {Surroundings} from './options.js'

const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
]

/** PEM text that a kubeconfig gives by a path, as in `client-key`, or as base64, as in `client-key-data`. */
export function readPem<Field extends string>(
  entry: {[_ in NoInfer<Field | `${Field}-data`>]?: string},
  field: Field,
): string | undefined {
  const [file, data] = [entry[field], entry[`${field}-data`]]
  if (file && data) throw new UsageError(`the kubeconfig sets both ${field} and ${field}-data; keep one`)
  const text = file ? readNamedFile(file, field) : data && Buffer.from(data, 'base64').toString()
  if (text === undefined || text.includes('-----BEGIN ')) return text
  throw new UsageError(file ? `the ${field} ${file} is not a PEM file` : `${field}-data is not base64 of a PEM file`)
}

export function readNamedFile(path: string, field: string): string {
  try {
    return textOf(readFileSync(path), path)
  } catch (error) {
    throw new UsageError(`cannot read the ${field} ${path}: ${messageOf(error)}`)
  }
}

/** kubectl trusts what the operating system trusts, company CAs included. Node.js by itself has a list of its own. */
export function systemAuthorities(env: Surroundings['env']): string {
  // Node.js 22.15 and later can read the macOS and Windows stores.
  const {getCACertificates} = tls as {getCACertificates?: (store: string) => string[]}
  const [system, extra] = [[env.SSL_CERT_FILE, ...SYSTEM_BUNDLES], [env.NODE_EXTRA_CA_CERTS]]
    .map((choices) => choices.find((path) => path && existsSync(path)))
    .map((path) => path && readNamedFile(path, 'CA bundle'))
  const stored = process.platform === 'linux' ? [] : (getCACertificates?.('system') ?? [])
  return [system ?? tls.rootCertificates, extra ?? [], stored].flat().join('\n')
}
