import {UsageError} from '../../model/errors.js'
import {isRecord, textAt, valueAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {nameOf} from './content.js'
import {errorAt, type Document} from './document.js'
import {parseDocuments, readDocuments} from './documents.js'
import {toKubeObject, type MayLackName} from './object-shape.js'
import {filesNamed} from './paths.js'

// A named object is no List, even if its kind is AllowList.
function isList(value: Fields): boolean {
  if (value.kind === 'List') return true
  if (valueAt(value, 'metadata.name')) return false
  return Array.isArray(value.items) || (value.items === null && /List$/.test(textAt(value, 'kind') ?? ''))
}

/** The API server leaves kind and apiVersion out of the items of a PodList and the like. */
function typeOfItems(list: Fields): Fields | undefined {
  const kind = textAt(list, 'kind')?.replace(/List$/, '')
  return kind ? {apiVersion: list.apiVersion, kind} : undefined
}

function objectsIn({value, lineOf}: Document, name: string, mayLackName?: MayLackName): KubeObject[] {
  const collect = (node: unknown, parent: unknown, type?: Fields): KubeObject | KubeObject[] => {
    const refuse = (problem: string): never => {
      throw errorAt(name, lineOf(isRecord(node) ? node : parent), problem)
    }
    if (node === null) return []
    if (Array.isArray(node)) return node.flatMap((item) => collect(item, parent, type))
    if (!isRecord(node)) return refuse('expected a Kubernetes object, with apiVersion, kind and metadata.name')
    if (!isList(node)) return toKubeObject(type && !node.kind ? {...node, ...type} : node, refuse, mayLackName)
    const items = node.items ?? []
    return Array.isArray(items) ? collect(items, node, typeOfItems(node)) : refuse('the items of a List must be a list')
  }
  return [collect(value, value)].flat()
}

/** The objects in a text, with Lists and arrays opened. An empty text has none. */
export async function parseManifests(
  content: string | Uint8Array,
  name: string,
  mayLackName?: MayLackName,
): Promise<KubeObject[]> {
  return (await parseDocuments(content, name)).flatMap((document) => objectsIn(document, name, mayLackName))
}

/** The objects that the values of `-f` name: at least one. The signal ends the wait for a pipe. */
export async function readManifests(
  paths: readonly string[],
  {recursive, signal, mayLackName}: {recursive: boolean; signal?: AbortSignal; mayLackName?: MayLackName},
): Promise<KubeObject[]> {
  const found: KubeObject[][] = []
  for (const path of paths) {
    for (const file of await filesNamed(path, recursive)) {
      const documents = await readDocuments(file, signal)
      // Charts leave empty files in folders. One that is named is more likely the output of a command that failed.
      if (documents.length === 0 && file === path)
        throw errorAt(nameOf(file), 1, 'the input is empty: it holds no objects')
      found.push(documents.flatMap((document) => objectsIn(document, nameOf(file), mayLackName)))
    }
  }
  const objects = found.flat()
  if (objects.length === 0 && paths.length > 0) {
    throw new UsageError(`${paths.map(nameOf).join(', ')}: the input is empty: it holds no objects`)
  }
  return objects
}
