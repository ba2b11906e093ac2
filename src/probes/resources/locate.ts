import type {Look} from '../../kinds/kind.js'
import {detailFor} from '../../kinds/named.js'
import {isRevisionNumber} from '../../kinds/revision.js'
import {ReadFault, UsageError} from '../../model/errors.js'
import {advisoryOn, faultFinding, finding, subjectOf, type Finding, type Subject} from '../../model/finding.js'
import type {Memory} from '../../model/memory.js'
import {formatApiVersion, parseApiVersion, type KubeObject, type Ref} from '../../model/object.js'
import {listOrNone, type Query, type Reader, type ResourceType} from '../../model/reader.js'
import {missing} from '../../model/verdict.js'
import {absentHook, whyAbsent} from './absent.js'
import {withOutcomes, type Sighting} from './outcomes.js'
import {
  manifestTarget,
  type Lifetime,
  type ManifestTarget,
  type Place,
  type ReleaseTarget,
  type Target,
  type TypedTarget,
} from './target.js'

/** What became of a target in one pass. */
export type Located = (
  | ({is: 'present'; selected: boolean} & Sighting)
  | {is: 'absent'; finding: Finding; query?: Query}
  /** Its type is not served. A typed word that never was may be a slip, where a manifest's kind is meant. */
  | {is: 'unserved'; finding: Finding; mayBeSlip: boolean}
  | {is: 'settled'; finding: Finding}
) & {
  ofRelease?: 'itself' | 'object'
  /** Helm began to apply a new state of it at this time, moments ago. */
  appliedFrom?: number
}

export interface Search extends Place {
  read: Reader
  look: Look
  /** `--revision`. */
  revision?: string
  /** Whether objects of a kind are judged by fields that pruning would drop. */
  needsWhole(type: ResourceType): boolean
  /** With `--for=delete`. Otherwise what finished and was then removed still counts. */
  wantsDeletion: boolean
  /** With `--for=create` or `--for=delete`, where an absent object is simply absent. */
  asksExistence: boolean
  /** What earlier passes saw in this cluster. */
  seen: Memory
}

/** What each release held when it was last seen. */
const manifests = (): Map<ReleaseTarget, readonly KubeObject[]> => new Map()
/** The typed words that have named a type in some pass so far. */
const servedWords = (): Set<string> => new Set()

function queryFor(type: ResourceType, search: Search, narrowing: Partial<Query>): Query {
  const detail = search.needsWhole(type) ? 'whole' : detailFor(type)
  return {group: type.group, kind: type.kind, version: type.version, detail, ...narrowing}
}

async function present(query: Query, {read, wantsDeletion}: Search): Promise<Located[]> {
  const listed = await listOrNone(read, query)
  const sightings = wantsDeletion ? listed.map((object) => ({object})) : withOutcomes(listed, query, read)
  return sightings.map((sighting) => ({is: 'present', selected: !query.name, ...sighting}))
}

function inNamespace(namespace: string | undefined): string {
  return namespace ? ` in namespace ${namespace}` : ''
}

async function orFault(subject: Subject, locate: () => Promise<Located[]>): Promise<Located[]> {
  try {
    return await locate()
  } catch (error) {
    if (error instanceof ReadFault) return [{is: 'settled', finding: faultFinding(subject, error)}]
    throw error
  }
}

function unserved(subject: Subject, what: string, {read}: Search, mayBeSlip = false): Located {
  const message = `${read.live ? 'the cluster serves' : 'the input holds'} no ${what}`
  return {is: 'unserved', finding: finding(subject, missing('UnknownType', message)), mayBeSlip}
}

function locateNamed(
  type: ResourceType,
  named: Pick<Ref, 'namespace' | 'name'> & Lifetime,
  search: Search,
): Promise<Located[]> {
  const {name, isHook} = named
  const ref = {
    apiVersion: formatApiVersion(type),
    kind: type.kind,
    namespace: type.namespaced ? named.namespace : undefined,
    name,
  }
  const query = queryFor(type, search, {namespace: ref.namespace, name})
  return orFault(subjectOf(ref), async () => {
    const found = await present(query, search)
    if (found.length > 0) return found
    // Events tell only how a Job ended, which a rule on its other fields cannot use.
    const expires = search.asksExistence || search.needsWhole(type) ? false : named.expires
    const why = await whyAbsent(ref, {expires, isHook: isHook && !search.asksExistence}, search.read)
    return ['state' in why ? {is: 'absent', query, finding: why} : {is: 'present', selected: false, ...why}]
  })
}

function locateManifest({ref, expires, isHook}: ManifestTarget, search: Search): Promise<Located[]> {
  return orFault(subjectOf(ref), async () => {
    const type = await search.read.typeOf({...parseApiVersion(ref.apiVersion), kind: ref.kind})
    if (!type && isHook && !search.asksExistence) return [{is: 'absent', finding: absentHook(ref)}]
    if (!type) return [unserved(subjectOf(ref), `kind ${ref.kind} in ${ref.apiVersion}; is its CRD installed?`, search)]
    return locateNamed(
      type,
      {name: ref.name, namespace: ref.namespace ?? search.defaultNamespace, expires, isHook},
      search,
    )
  })
}

function selectionSubject(word: string, {labels, fields}: TypedTarget): Subject {
  const title = [word, labels && `-l ${labels}`, fields && `--field-selector ${fields}`].filter(Boolean).join(' ')
  return {id: title, title}
}

async function locateSelection(type: ResourceType, target: TypedTarget, search: Search): Promise<Located[]> {
  const {labels, fields} = target
  const query = queryFor(type, search, {namespace: search.namespace, labels, fields})
  const subject = selectionSubject(type.plural, target)
  try {
    const found = await present(query, search)
    if (found.length > 0) return found
    const where = search.read.live ? inNamespace(type.namespaced ? search.namespace : undefined) : ' in the input'
    const noMatch = missing('NoMatch', `nothing matches${where}`, {fact: 'noMatch'})
    return [{is: 'absent', query, finding: finding(subject, noMatch)}]
  } catch (error) {
    if (!(error instanceof ReadFault)) throw error
    if (fields && error.reason === 'Rejected')
      throw new UsageError(`--field-selector on ${type.plural}: ${error.message}`)
    return [{is: 'settled', finding: faultFinding(subject, error)}]
  }
}

function locateTyped(target: TypedTarget, search: Search): Promise<Located[]> {
  const {type: word, name} = target
  const subject = name ? {id: `${word}/${name}`, title: `${word}/${name}`} : selectionSubject(word, target)
  return orFault(subject, async () => {
    const types = await search.read.typesNamed(word)
    const [type] = types
    if (!type) return [unserved(subject, `type "${word}"`, search, !search.seen.of(servedWords).has(word))]
    search.seen.of(servedWords).add(word)
    if (name && types.length > 1) throw new UsageError(`"${word}" stands for several types, so it cannot take a name`)
    if (name) return locateNamed(type, {name, namespace: search.namespace}, search)
    const located = (await Promise.all(types.map((each) => locateSelection(each, target, search)))).flat()
    // A category that matches nothing is one empty selection, under the word that was typed.
    return located.map((each) => (each.is === 'absent' ? {...each, finding: {...each.finding, ...subject}} : each))
  })
}

const NO_MANIFEST = {
  reason: 'ObjectsNotChecked',
  message: 'no record of it is left to name its objects; uninstall with --keep-history to have them checked',
}

function outlivesRelease({metadata}: KubeObject): boolean {
  return metadata.annotations?.['helm.sh/resource-policy']?.trim().toLowerCase() === 'keep'
}

async function locateRelease(target: ReleaseTarget, search: Search): Promise<Located[]> {
  const {look, seen, wantsDeletion, defaultNamespace: namespace} = search
  const revision = isRevisionNumber(search.revision ?? '') ? search.revision : undefined
  const {finding: own, objects, appliedFrom} = await target.read({namespace, look, revision, wantsDeletion, seen})
  const is = own.state === 'missing' ? 'absent' : 'settled'
  const locateObject = async (object: KubeObject): Promise<Located[]> => {
    const {ref, expires} = manifestTarget(object)
    // While Helm is at work, the Events of an absent Job may be those of the revision before.
    const located = await locateManifest({form: 'manifest', ref, expires: expires && own.state !== 'pending'}, search)
    return located.map((each) => ({...each, ofRelease: 'object', appliedFrom}))
  }
  const along = async (named: readonly KubeObject[] = []): Promise<Located[]> => [
    {is, finding: own, ofRelease: 'itself'},
    ...(await Promise.all(named.map(locateObject))).flat(),
  ]
  if (!wantsDeletion) return along(is === 'absent' ? [] : objects)
  // Helm drops its record without waiting for the objects to go.
  if (objects) seen.of(manifests).set(target, objects)
  const manifest = seen.of(manifests).get(target)
  if (!manifest && is === 'absent')
    return [{is, finding: {...own, parts: [...own.parts, advisoryOn(own, NO_MANIFEST)]}}]
  return along(manifest?.filter((object) => !outlivesRelease(object)))
}

export async function locate(target: Target, search: Search): Promise<Located[]> {
  switch (target.form) {
    case 'typed':
      return locateTyped(target, search)
    case 'manifest':
      return locateManifest(target, search)
    case 'given':
      return [{is: 'present', object: target.object, selected: true}]
    case 'release':
      return locateRelease(target, search)
  }
}
