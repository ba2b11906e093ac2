import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Backend} from './backend.js'
import type {Injector} from './injector.js'
import {lapseOf, parseCertificates} from './x509.js'

function awaited(injector: Injector | undefined): string {
  if (!injector) return "no annotation names an injector, so the webhook's own controller or installer has to write it"
  const {name, source} = injector
  return `${name} has not injected it yet${source ? ` from ${source.kind} ${source.namespace}/${source.name}` : ''}`
}

/** A bundle will do if one certificate in it is valid now: during a rotation it also holds the old CA. */
export function judgeCaBundle({caBundle, url}: Backend, injector: Injector | undefined, now: number): Verdict {
  if (!caBundle) {
    // An annotation says that the system's roots are not meant to do.
    if (url && !injector) return ready('SystemRoots', "the CA bundle is empty, so the API server's own roots apply")
    return pending('CABundleMissing', `the CA bundle is empty: ${awaited(injector)}`, {fact: 'badBundle'})
  }
  const certificates = parseCertificates(caBundle)
  if (certificates.length === 0) {
    // Scaffolds ship a lone newline ("Cg==") for the injector to replace.
    const isPlaceholder = Buffer.from(caBundle, 'base64').toString().trim() === ''
    const detail = injector || isPlaceholder ? `: ${awaited(injector)}` : ''
    return pending('CABundleInvalid', `the CA bundle holds no PEM certificate that parses${detail}`, {
      fact: 'badBundle',
    })
  }
  const lapses = certificates.map((certificate) => lapseOf(certificate, now))
  const lapse = lapses.includes(undefined) ? undefined : lapses[0]
  if (lapse)
    return pending(`CABundle${lapse.reason}`, `the CA bundle ${lapse.phrase}`, {fact: 'badBundle', since: lapse.since})
  return ready('CABundleValid', `the CA bundle holds ${counted(certificates.length, 'certificate')}`)
}
