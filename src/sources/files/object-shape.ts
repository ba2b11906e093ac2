import {isRecord, textAt, valueAt, type Fields} from '../../model/fields.js'
import {formatApiVersion, type KubeObject, type Metadata} from '../../model/object.js'
import {BUILT_IN_TYPES} from '../built-in-types.js'
import {UNRENDERED} from './document.js'

type RefuseObject = (problem: string) => never

/** Which objects are taken with only a `generateName`. See `generatedPrefixOf`. */
export type MayLackName = (object: KubeObject) => boolean

const PLACEHOLDER = /\{\{|\{%|<%|\$[{(]|\$[A-Z_]{2}/

function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
}

// Each gives the value in the type that `Metadata` promises, or undefined if it cannot be converted.
const asText = (value: unknown): unknown => (isScalar(value) ? String(value) : undefined)
const asTime = (value: unknown): unknown => (typeof value === 'string' ? value : undefined)
const asCount = (value: unknown): unknown =>
  isScalar(value) && /^\d+$/.test(String(value)) ? Number(value) : undefined

function asTextMap(value: unknown): unknown {
  if (!isRecord(value)) return undefined
  if (Object.values(value).every((text) => typeof text === 'string')) return value
  const entries = Object.entries(value).map(([key, text]) => [key, asText(text ?? '')] as const)
  return entries.every(([, text]) => text !== undefined) ? Object.fromEntries(entries) : undefined
}

function asOwner(value: unknown): unknown {
  if (!isRecord(value) || !textAt(value, 'kind') || !textAt(value, 'name')) return undefined
  const {uid, controller, ...owner} = value
  return {
    ...owner,
    apiVersion: textAt(value, 'apiVersion') ?? '',
    ...(isScalar(uid) && {uid: String(uid)}),
    ...(isScalar(controller) && {controller: String(controller) === 'true'}),
  }
}

function listOf(convert: (item: unknown) => unknown): (value: unknown) => unknown {
  return (value) => {
    const items = Array.isArray(value) ? value.map(convert) : undefined
    return items?.includes(undefined) ? undefined : items
  }
}

const OPTIONAL_FIELDS: readonly [keyof Metadata, (value: unknown) => unknown, string][] = [
  ['uid', asText, 'text'],
  ['resourceVersion', asText, 'text'],
  ['generation', asCount, 'a whole number'],
  ['creationTimestamp', asTime, 'a timestamp'],
  ['deletionTimestamp', asTime, 'a timestamp'],
  ['labels', asTextMap, 'a mapping of keys to text'],
  ['annotations', asTextMap, 'a mapping of keys to text'],
  ['finalizers', listOf(asText), 'a list of names'],
  ['ownerReferences', listOf(asOwner), 'a list of owners, each with a kind and a name'],
]

// These say which object is meant, so nothing is guessed: YAML has turned `name: 010` into 8 by now.
function identifier(object: Fields, path: string, refuse: RefuseObject): string | undefined {
  const value = valueAt(object, path)
  if (value === undefined || value === '') return undefined
  if (typeof value !== 'string') return refuse(`${path} must be text${isScalar(value) ? '; put it in quotes' : ''}`)
  return PLACEHOLDER.test(value) ? refuse(`${path} holds a placeholder: ${UNRENDERED}`) : value
}

// A misspelt built-in kind would escape its rule, and be read as a custom resource.
function checkType(apiVersion: string, kind: string, refuse: RefuseObject): void {
  if (!/^(?:[\w.-]+\/)?[\w.-]+$/.test(apiVersion)) refuse('apiVersion must be VERSION or GROUP/VERSION')
  if (!/^[A-Za-z][\w-]*$/.test(kind)) refuse('kind must be one word, like Deployment')
  const singular = kind.toLowerCase()
  const meant = BUILT_IN_TYPES.find((type) => type.singular === singular && formatApiVersion(type) === apiVersion)
  if (meant && meant.kind !== kind) refuse(`kind must be spelled ${meant.kind}`)
}

function lacksName(object: Fields): string {
  if (object.kind === 'Kustomization' && !object.spec) return 'this is a kustomization; give its folder to -k'
  const why = textAt(object, 'metadata.generateName') ? '; generateName does not say which object was created' : ''
  return `the object has no metadata.name${why}`
}

/** Makes sure of what the type `KubeObject` promises. Harmless mistakes, such as an unquoted label value, are converted. */
export function toKubeObject(object: Fields, refuse: RefuseObject, mayLackName?: MayLackName): KubeObject {
  const kind = identifier(object, 'kind', refuse) ?? refuse('the object has no kind')
  const apiVersion = identifier(object, 'apiVersion', refuse) ?? refuse('the object has no apiVersion')
  checkType(apiVersion, kind, refuse)
  const given = identifier(object, 'metadata.name', refuse)
  const name = given ?? `${textAt(object, 'metadata.generateName') ?? refuse(lacksName(object))}*`
  const metadata: Record<string, unknown> & {name: string} = {...(object.metadata as Fields), name}
  if (!identifier(object, 'metadata.namespace', refuse)) delete metadata.namespace
  for (const [field, convert, expected] of OPTIONAL_FIELDS) {
    const value = metadata[field]
    if (value === null || value === '') delete metadata[field as string]
    else if (value !== undefined)
      metadata[field as string] = convert(value) ?? refuse(`metadata.${field} must be ${expected}`)
  }
  const checked = {...object, apiVersion, kind, metadata}
  return given || mayLackName?.(checked) ? checked : refuse(lacksName(object))
}
