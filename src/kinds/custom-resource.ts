import {unlessForbidden} from '../model/attempt.js'
import {textAt} from '../model/fields.js'
import {objectFinding} from '../model/finding.js'
import {parseApiVersion, type KubeObject} from '../model/object.js'
import {findObject, listOrNone, type Reader} from '../model/reader.js'
import type {Verdict} from '../model/verdict.js'
import {isBuiltIn} from './built-in/plain.js'
import {catalogueKindOf} from './catalogue/index.js'
import {definitionIn, type Definition} from './conventions/definition.js'
import {judge, ruleFor} from './judge.js'
import type {Inspector} from './kind.js'

const CRDS = {group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition'}

async function definitionInFiles(object: KubeObject, read: Reader): Promise<Definition | undefined> {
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

// A CRD cannot overturn an objection, or a Ready condition.
function isOpen({state, reason, basis}: Verdict): boolean {
  return state === 'unknown' || reason === 'NoStatus' || (state === 'ready' && basis !== 'condition Ready')
}

/** The inspector of every kind without one of its own. It asks about the kind only where the answer may matter. */
export const inspectByRule: Inspector = async (object, context) => {
  const {read, now, options} = context
  const verdict = context.judge(object)
  if (!isOpen(verdict) || ruleFor(object, options.userRules)) return objectFinding(object, verdict)
  // An ecosystem's rule knows where its kinds report, but may cover a whole group, statusless kinds and all.
  const refined = catalogueKindOf(object) !== undefined
  if (refined && verdict.reason !== 'NoStatus') return objectFinding(object, verdict)
  const definition = await (read.live ? definitionInCluster : definitionInFiles)(object, read)
  if (definition) return objectFinding(object, judge(object, now, {definition}))
  const advice =
    !read.live && !refined && verdict.reason === 'NoStatus'
      ? '; if this kind never has one, add its CRD to the input'
      : ''
  return objectFinding(object, {...verdict, message: verdict.message + advice})
}
