// Helm keeps each revision of a release in a Secret, or with HELM_DRIVER=configmap in a ConfigMap.
import {gunzipSync} from 'node:zlib'
import {LRUCache} from 'lru-cache'

import {attempt} from '../../model/attempt.js'
import {messageOf, ReadFault} from '../../model/errors.js'
import {numberAt, recordsAt, textAt, textsAt, timeAt} from '../../model/fields.js'
import type {Memory} from '../../model/memory.js'
import type {KubeObject} from '../../model/object.js'
import {findObject, listOrNone, type Reader} from '../../model/reader.js'
import {withoutDumps} from '../../model/secrets.js'

export type ParseManifests = (content: string, name: string) => Promise<readonly KubeObject[]>

export interface Hook {
  object: KubeObject
  hasFailed: boolean
  /** It runs before the manifest is applied. */
  precedes: boolean
}

/** What is kept of a record. The chart and its values are not. */
export interface Revision {
  number: number
  uid?: string
  /** Absent if the record cannot be decoded. */
  status?: string
  description?: string
  deployedAt?: string
  /** The revision that it rolls back to. */
  restores?: number
  objects?: readonly KubeObject[]
  /** Those that are running, or have failed. */
  hooks: readonly Hook[]
  /** Why the record or its manifest cannot be read. */
  problem?: string
}

export interface History {
  /** Their metadata alone, newest first. */
  records: readonly KubeObject[]
  /** Why ConfigMaps could not be searched, where no Secret was found. */
  refusal?: ReadFault
}

const MOST_UNPACKED_MIB = 100

export function numberOf({metadata}: KubeObject): number {
  return Number(metadata.labels?.version) || 0
}

export async function historyOf(name: string, namespace: string, read: Reader): Promise<History> {
  const recordsIn = async (kind: string): Promise<KubeObject[] | ReadFault> => {
    const labels = `owner=helm,name=${name}`
    const records = await attempt(listOrNone(read, {group: '', kind, namespace, labels, detail: 'metadata'}))
    if (!(records instanceof ReadFault)) return records.toSorted((a, b) => numberOf(b) - numberOf(a))
    if (records.reason === 'Forbidden') return records
    throw records
  }
  const secrets = await recordsIn('Secret')
  if (!(secrets instanceof ReadFault) && secrets.length > 0) return {records: secrets}
  const configMaps = await recordsIn('ConfigMap')
  if (!(configMaps instanceof ReadFault) && configMaps.length > 0) return {records: configMaps}
  if (secrets instanceof ReadFault) throw secrets
  return {records: [], refusal: configMaps instanceof ReadFault ? configMaps : undefined}
}

/** Helm stores gzipped JSON in base64, which a Secret puts in base64 again. */
function unpack(record: KubeObject): unknown {
  const stored = textAt(record, 'data.release') ?? ''
  const packed = Buffer.from(
    record.kind === 'Secret' ? Buffer.from(stored, 'base64').toString('latin1') : stored,
    'base64',
  )
  try {
    const json = packed[0] === 0x1f ? gunzipSync(packed, {maxOutputLength: MOST_UNPACKED_MIB * 2 ** 20}) : packed
    return JSON.parse(json.toString())
  } catch {
    // The error could quote the release's values.
    return undefined
  }
}

/**
 * Helm records a hook as running before it creates it. A rollback copies the hooks of the revision that it restores,
 * with their old runs. See hooks.go and rollback.go in https://github.com/helm/helm/tree/main/pkg/action
 */
async function unfinishedHooks(release: unknown, parse: (manifest?: string) => Promise<KubeObject[]>): Promise<Hook[]> {
  const begunAt = timeAt(release, 'info.last_deployed') ?? 0
  const hooks: Hook[] = []
  for (const hook of recordsAt(release, 'hooks')) {
    const phase = textAt(hook, 'last_run.phase')
    if (!phase || phase === 'Succeeded' || (timeAt(hook, 'last_run.started_at') ?? begunAt) < begunAt) continue
    const precedes = textsAt(hook, 'events').every((event) => event.startsWith('pre-'))
    // Helm's own description tells of a hook that cannot be parsed.
    const objects = await parse(textAt(hook, 'manifest')).catch(() => [])
    hooks.push(...objects.map((object) => ({object, hasFailed: phase === 'Failed', precedes})))
  }
  return hooks
}

async function decode(record: KubeObject, parseManifests: ParseManifests): Promise<Revision> {
  const {name, namespace, uid} = record.metadata
  const number = numberOf(record)
  const release = unpack(record)
  const status = textAt(release, 'info.status')
  if (!status) {
    const problem = `${record.kind} ${name} holds no Helm release, or one of over ${MOST_UNPACKED_MIB} MiB`
    return {number, uid, hooks: [], problem}
  }
  const parse = async (manifest = ''): Promise<KubeObject[]> =>
    (await parseManifests(manifest, `the manifest of revision ${number}`)).map((object) => ({
      ...object,
      metadata: {namespace, ...object.metadata},
    }))
  const description = withoutDumps(textAt(release, 'info.description') ?? '').trim()
  // Only the latest Helm has a field for it.
  const restores = numberAt(release, 'info.rollback_revision') ?? Number(/^Rollback to (\d+)$/.exec(description)?.[1])
  const revision = {
    ...{number, uid, status, description, deployedAt: textAt(release, 'info.last_deployed')},
    restores: restores || undefined,
    hooks: await unfinishedHooks(release, parse),
  }
  try {
    return {...revision, objects: await parse(textAt(release, 'manifest'))}
  } catch (error) {
    return {...revision, problem: messageOf(error)}
  }
}

const decodedRevisions = (): LRUCache<string, Revision> => new LRUCache({max: 100})

function keyOf({metadata}: KubeObject): string {
  return `${metadata.uid}/${metadata.resourceVersion}`
}

/** A wait fetches and decodes each state of a record once. None if it has just been deleted. */
export async function loadRevision(
  record: KubeObject,
  read: Reader,
  parse: ParseManifests,
  memory?: Memory,
): Promise<Revision | undefined> {
  const decoded = record.metadata.uid ? memory?.of(decodedRevisions) : undefined
  const known = decoded?.get(keyOf(record))
  if (known) return known
  const {namespace, name} = record.metadata
  const whole = await findObject(read, {group: '', kind: record.kind, namespace, name, detail: 'whole'})
  if (!whole) return undefined
  const revision = await decode(whole, parse)
  decoded?.set(keyOf(whole), revision)
  return revision
}
