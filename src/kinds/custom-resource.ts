import {unlessForbidden} from '../model/attempt.js'
import {textAt} from '../model/fields.js'
import {parseApiVersion, type KubeObject} from '../model/object.js'
import {findObject, listOrNone, type Reader} from '../model/reader.js'
import {builtInHasStatus, isBuiltIn} from './built-in/plain.js'
import {definitionIn, type Definition} from './conventions/definition.js'

const CRDS = {group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition'}

async function definitionInFiles(object: KubeObject, read: Reader): Promise<Definition | undefined> {
  if (isBuiltIn(object)) return {hasStatus: builtInHasStatus(object)}
  const {group} = parseApiVersion(object.apiVersion)
  const crd = (await listOrNone(read, CRDS)).find(
    (each) => textAt(each, 'spec.group') === group && textAt(each, 'spec.names.kind') === object.kind,
  )
  return crd && definitionIn(crd, object)
}

async function definitionInCluster(object: KubeObject, read: Reader): Promise<Definition | undefined> {
  const type = await read.typeOf({...parseApiVersion(object.apiVersion), kind: object.kind})
  if (!type) return undefined
  const discovered = {hasStatus: type.statusSubresource}
  if (isBuiltIn(object) || (type.statusSubresource && !object.status)) return discovered
  // Few roles may read CRDs, and discovery is enough for a verdict.
  const crd = await unlessForbidden(findObject(read, {...CRDS, name: `${type.plural}.${type.group}`}))
  return (crd && definitionIn(crd, object)) ?? discovered
}

/** What the cluster, or the input, says of the object's kind. */
export function definitionOf(object: KubeObject, read: Reader): Promise<Definition | undefined> {
  return (read.live ? definitionInCluster : definitionInFiles)(object, read)
}
