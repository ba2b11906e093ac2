import {execFile} from 'node:child_process'
import {X509Certificate} from 'node:crypto'
import {promisify} from 'node:util'
import {findTool} from './tools.js'
import {until} from './until.js'

export function base64(text) {
  return Buffer.from(text).toString('base64')
}

/** The same certificate from `createAuthority`, but expired. Without a signer it signs itself. */
export async function expired(certificate, signer) {
  const signing = signer ? ['-CA', signer.certFile, '-CAkey', signer.keyFile] : ['-signkey', certificate.keyFile]
  const args = ['x509', '-in', certificate.certFile, '-days', '0', '-set_serial', '1', ...signing]
  const {stdout: cert} = await promisify(execFile)(await findTool('openssl'), args)
  await until(() => Date.now() > Date.parse(new X509Certificate(cert).validTo) + 1000)
  return {key: certificate.key, cert}
}

export function tlsSecret(namespace, name, {cert, key} = {}) {
  const data = cert && {'tls.crt': base64(cert), 'tls.key': base64(key)}
  return {apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name}, data}
}
