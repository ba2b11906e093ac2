import {gunzipSync} from 'node:zlib'
import {LRUCache} from 'lru-cache'

import {messageOf, ReadFault} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {faultFinding, finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject, listOrNone, type Reader} from '../../model/reader.js'
import {withoutDumps} from '../../model/secrets.js'
import {failed, missing, pending, ready, reasonFrom, unknown, type Verdict} from '../../model/verdict.js'
import type {Release} from '../resources/target.js'

export type ParseManifests = (content: string, name: string) => Promise<readonly KubeObject[]>

interface Revision extends Pick<Release, 'objects'> {
  verdict: Verdict
}

const MOST_UNPACKED_MIB = 100
const SECRETS = {group: '', kind: 'Secret'}

const VERDICTS = new Map([
  ['deployed', ready],
  ['failed', failed],
  ['uninstalled', missing],
  ['uninstalling', pending],
  ['superseded', pending],
  ['pending-install', pending],
  ['pending-upgrade', pending],
  ['pending-rollback', pending],
])

/** By the uid and resourceVersion of their Secret, so that a wait fetches and decodes each only once. */
const remembered = new LRUCache<string, Revision>({max: 100})

function keyOf({metadata}: KubeObject): string {
  return `${metadata.uid}/${metadata.resourceVersion}`
}

function numberOf({metadata}: KubeObject): number {
  return Number(metadata.labels?.version) || 0
}

/** Helm stores gzipped JSON in base64, which the Secret puts in base64 again. */
function unpack(secret: KubeObject): unknown {
  const stored = Buffer.from(textAt(secret, 'data.release') ?? '', 'base64')
  const packed = Buffer.from(stored.toString('latin1'), 'base64')
  try {
    const json = packed[0] === 0x1f ? gunzipSync(packed, {maxOutputLength: MOST_UNPACKED_MIB * 2 ** 20}) : packed
    return JSON.parse(json.toString())
  } catch {
    // The error could quote the release's values.
    return undefined
  }
}

function judgeStatus(status: string, release: unknown, revision: number): Verdict {
  const description = status === 'failed' ? textAt(release, 'info.description') : undefined
  const message = `revision ${revision} is ${status}${description ? `: ${withoutDumps(description)}` : ''}`
  const since = textAt(release, 'info.last_deployed')
  return (VERDICTS.get(status) ?? unknown)(reasonFrom(status, 'Unknown'), message, {since})
}

async function decode(secret: KubeObject, parse: ParseManifests): Promise<Revision> {
  const unreadable = (problem: string): Revision => ({verdict: unknown('UnreadableRelease', problem)})
  const {name, namespace} = secret.metadata
  const release = unpack(secret)
  const status = textAt(release, 'info.status')
  if (!status) return unreadable(`Secret ${name} holds no Helm release, or one of over ${MOST_UNPACKED_MIB} MiB`)
  const verdict = judgeStatus(status, release, numberOf(secret))
  try {
    // Hooks are stored apart from the manifest.
    const objects = await parse(textAt(release, 'manifest') ?? '', `the manifest of revision ${numberOf(secret)}`)
    return {verdict, objects: objects.map((object) => ({...object, metadata: {namespace, ...object.metadata}}))}
  } catch (error) {
    return verdict.state === 'failed' || verdict.state === 'missing' ? {verdict} : unreadable(messageOf(error))
  }
}

async function newestRevision(name: string, namespace: string, read: Reader, parse: ParseManifests): Promise<Revision> {
  const history = await listOrNone(read, {...SECRETS, namespace, labels: `owner=helm,name=${name}`, detail: 'metadata'})
  const newest = history.toSorted((a, b) => numberOf(a) - numberOf(b)).at(-1)
  const known = newest && remembered.get(keyOf(newest))
  if (known) return known
  const secret =
    newest && (await findObject(read, {...SECRETS, namespace, name: newest.metadata.name, detail: 'whole'}))
  if (!secret) return {verdict: missing('NotFound', `no such Helm release in namespace ${namespace}`)}
  const revision = await decode(secret, parse)

  remembered.set(keyOf(secret), revision)
  return revision
}

/** A Helm 3 or 4 release: the finding on its own status, and the objects of its newest revision. */
export async function readRelease(
  name: string,
  namespace: string,
  read: Reader,
  parse: ParseManifests,
): Promise<Release> {
  const subject = {id: `release/${namespace}/${name}`, title: `Release/${name}`}
  try {
    const {verdict, objects} = await newestRevision(name, namespace, read, parse)
    return {finding: finding(subject, verdict), objects}
  } catch (error) {
    if (error instanceof ReadFault) return {finding: faultFinding(subject, error)}
    throw error
  }
}
