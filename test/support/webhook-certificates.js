import {execFile} from 'node:child_process'
import {X509Certificate} from 'node:crypto'
import {writeFileSync} from 'node:fs'
import {promisify} from 'node:util'
import {findTool} from './tools.js'
import {until} from './until.js'

export function base64(text) {
  return Buffer.from(text).toString('base64')
}

/** An expired twin of a server's certificate, signed by the given authority. */
export async function expired({cert: original, key, certFile, keyFile}, signer) {
  const program = await findTool('openssl')
  const openssl = (...args) => promisify(execFile)(program, args.flat())
  const [request, extensions] = ['csr', 'ext'].map((end) => `${certFile}.expired.${end}`)
  writeFileSync(extensions, `subjectAltName=${new X509Certificate(original).subjectAltName}\n`)
  await openssl('x509', '-x509toreq', '-in', certFile, '-signkey', keyFile, '-out', request)
  const {stdout: cert} = await openssl(
    ['x509', '-req', '-sha256', '-in', request, '-days', '0', '-set_serial', '1', '-extfile', extensions],
    ['-CA', signer.certFile, '-CAkey', signer.keyFile],
  )
  await until(() => Date.now() > Date.parse(new X509Certificate(cert).validTo))
  return {key, cert}
}

export function tlsSecret(namespace, name, {cert, key} = {}) {
  const data = cert && {'tls.crt': base64(cert), 'tls.key': base64(key)}
  return {apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name}, data}
}
