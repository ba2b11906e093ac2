import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {missing, pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {lapseOf, leadsTo, parseCertificates} from './x509.js'

export interface ServingExpectation {
  /** `NAME.NAMESPACE.svc`. */
  host: string
  caBundle?: string
  /** False when the Secret may just as well hold some other certificate. */
  surelyServed: boolean
}

const CERTIFICATE_KEYS = ['tls.crt', 'cert', 'cert.pem', 'tls.pem', 'server.crt', 'server-cert.pem']

/** Reads only the public certificate. Nothing is said of a Secret that turns out to be for something else. */
export function judgeServingSecret(
  secret: KubeObject | undefined,
  {host, caBundle, surelyServed}: ServingExpectation,
  now: number,
): Verdict | undefined {
  if (!secret)
    return missing('ServingSecretMissing', `the Secret for the certificate of ${host} does not exist yet`, {
      fact: 'unfilled',
    })
  const data = recordAt(secret, 'data') ?? {}
  const key = CERTIFICATE_KEYS.find((each) => each in data)
  const encoded = key && data[key]
  if (typeof encoded !== 'string' || encoded === '') {
    if (!key && Object.values(data).some(Boolean)) return undefined
    return pending('ServingSecretEmpty', `the Secret is still empty: no certificate for ${host} has been written yet`, {
      fact: 'unfilled',
    })
  }

  const chain = parseCertificates(encoded)
  const [leaf] = chain
  if (!leaf) {
    return surelyServed
      ? pending('ServingCertificateInvalid', `${key} holds no PEM certificate that parses`)
      : undefined
  }
  const roots = parseCertificates(caBundle).filter((root) => !lapseOf(root, now))
  const isNamed = leaf.subjectAltName !== undefined && leaf.checkHost(host, {subject: 'never'}) !== undefined
  const isTrusted = leadsTo(chain, roots)
  // Some servers, such as istiod, mount only a CA and issue their own certificate in memory.
  if (!surelyServed && !isNamed && (!isTrusted || leaf.ca)) return undefined

  const lapse = lapseOf(leaf, now)
  if (lapse) {
    const message = `the serving certificate of ${host} ${lapse.phrase}`
    return pending(`ServingCertificate${lapse.reason}`, message, {since: lapse.since})
  }
  if (!isNamed) {
    const names = listed(leaf.subjectAltName?.replaceAll('DNS:', '').split(', ') ?? []) || 'no DNS name'
    return pending('CertificateNameMismatch', `the serving certificate is valid for ${names}, not ${host}`)
  }
  // A bundle with no usable root is reported as such.
  if (roots.length > 0 && !isTrusted) {
    const message = `the serving certificate of ${host} does not match the CA bundle: no CA in it has signed it`
    return pending('CABundleMismatch', message, {fact: 'badBundle'})
  }
  return ready('ServingCertificateValid', `holds a certificate for ${host}`)
}
