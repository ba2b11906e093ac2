// cainjector copies the key `ca.crt` of a Secret. Newer releases add it to the bundle, so the bundle may hold more.
// https://github.com/cert-manager/cert-manager/blob/2d0d7f7f/pkg/controller/cainjector/sources.go

import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, textAt} from '../../model/fields.js'
import {blocks, finding, subjectOf, type Finding} from '../../model/finding.js'
import {refOf, type KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {findObject, type Reader} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {pending} from '../../model/verdict.js'
import {notSeen} from '../leaves.js'
import type {Backend} from './backend.js'
import {judgeCaBundle} from './ca-bundle.js'
import {injectorOf, type CaSource} from './injector.js'
import {secretNamed, unchecked} from './secret-access.js'
import {lapseOf, parseCertificates} from './x509.js'

async function secretOf(source: CaSource, read: Reader): Promise<string | undefined> {
  if (source.kind === 'Secret') return source.name
  return textAt(await findObject(read, {group: 'cert-manager.io', ...source}), 'spec.secretName')
}

async function compared(
  bundle: Finding,
  caBundle: string,
  source: CaSource,
  {read, now}: ProbeContext,
): Promise<Finding> {
  const name = await secretOf(source, read)
  if (!name) return bundle
  const secrets = await read.list(secretNamed(source.namespace, name))
  if (secrets === 'not-served') {
    return read.live
      ? bundle
      : withParts(bundle, [notSeen(subjectOf({apiVersion: 'v1', ...source, kind: 'Secret', name}), 'Secret')])
  }
  const encoded = recordAt(secrets[0], 'data')?.['ca.crt']
  const held = new Set(parseCertificates(caBundle).map(({fingerprint256}) => fingerprint256))
  const isLacking = parseCertificates(typeof encoded === 'string' ? encoded : undefined).some(
    (authority) => !held.has(authority.fingerprint256) && !lapseOf(authority, now),
  )
  if (!isLacking) return bundle
  const message = `the CA bundle is out of date: cert-manager's cainjector has not injected the current CA of ${source.kind} ${source.namespace}/${source.name}`
  return finding(bundle, pending('CABundleMismatch', message, {fact: 'badBundle'}))
}

/** The finding on a backend's CA bundle: by itself, and against what it is injected from. */
export async function bundleFinding(owner: KubeObject, backend: Backend, pass: ProbeContext): Promise<Finding> {
  // A mutating and a validating configuration often share their name and their webhooks, and then this is one fault.
  const {name} = owner.metadata
  const subject = {
    id: `webhooks/${name}#${backend.names[0]}/caBundle`,
    title: `CA bundle of ${name}`,
    ref: refOf(owner),
  }
  const injector = injectorOf(owner)
  const bundle = finding(subject, judgeCaBundle(backend, injector, pass.now))
  if (blocks(bundle) || !backend.caBundle || !injector?.source) return bundle
  const outcome = await attempt(compared(bundle, backend.caBundle, injector.source, pass))
  if (!(outcome instanceof ReadFault)) return outcome
  if (outcome.reason !== 'Forbidden') throw outcome
  return withParts(bundle, [unchecked({id: 'ca-source', title: 'Source of the CA bundle'}, outcome)])
}
