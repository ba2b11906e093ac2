import {execFile} from 'node:child_process'
import {generateKeyPairSync, randomInt} from 'node:crypto'
import {readFileSync, writeFileSync} from 'node:fs'
import {isIP} from 'node:net'
import {join} from 'node:path'
import {promisify} from 'node:util'
import {temporaryFolder} from './cleanup.js'
import {findTool} from './tools.js'

export function newPrivateKey() {
  return generateKeyPairSync('ec', {namedCurve: 'P-256'}).privateKey.export({type: 'sec1', format: 'pem'})
}

/**
 * A certificate authority. It and all that it issues have `cert` and `key` (PEM), and `certFile` and `keyFile`.
 * `issue({name, group, hosts})` makes a certificate that is good for a server and for a client.
 */
export async function createAuthority() {
  const program = await findTool('openssl')
  const folder = temporaryFolder()
  const openssl = (...args) => promisify(execFile)(program, args.flat())

  async function certify(subject, extensions, signer) {
    const serial = String(randomInt(1, 2 ** 47))
    const [keyFile, certFile, request, config] = ['key', 'crt', 'csr', 'cnf'].map((end) =>
      join(folder, `${serial}.${end}`),
    )
    const key = newPrivateKey()
    writeFileSync(keyFile, key)
    writeFileSync(config, ['[req]', 'distinguished_name=name', '[name]', '[wanted]', ...extensions, ''].join('\n'))
    await openssl('req', '-new', '-config', config, '-key', keyFile, '-subj', subject, '-out', request)
    await openssl(
      ['x509', '-req', '-sha256', '-in', request, '-days', '30', '-set_serial', serial, '-out', certFile],
      ['-extfile', config, '-extensions', 'wanted'],
      signer ? ['-CA', signer.certFile, '-CAkey', signer.keyFile] : ['-signkey', keyFile],
    )
    return {key, cert: readFileSync(certFile, 'utf8'), keyFile, certFile}
  }

  const root = await certify('/CN=test-ca', ['basicConstraints=critical,CA:TRUE', 'keyUsage=keyCertSign'])
  return {
    ...root,
    issue({name = 'test', group, hosts = ['127.0.0.1', 'localhost']} = {}) {
      const names = hosts.map((host) => `${isIP(host) ? 'IP' : 'DNS'}:${host}`)
      const extensions = ['extendedKeyUsage=serverAuth,clientAuth', `subjectAltName=${names.join(',')}`]
      return certify(`${group ? `/O=${group}` : ''}/CN=${name}`, extensions, root)
    },
  }
}
