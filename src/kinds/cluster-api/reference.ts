import {
  failedAsPending,
  finding,
  objectFinding,
  orUnknown,
  subjectOf,
  type Finding,
  type Subject,
} from '../../model/finding.js'
import {formatApiVersion, parseApiVersion, type KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {missing, type Rule} from '../../model/verdict.js'
import type {Kind, Look} from '../kind.js'
import {notSeen} from '../leaves.js'
import {withLifecycle} from '../lifecycle.js'
import {inspects, lists, type Read} from '../reads.js'
import {judgeProvided} from './contract.js'
import {failsForGood, GROUP, referenceAt, templatesOf, type Reference} from './normalise.js'

// A v1beta2 reference has no version, and an object that is absent cannot supply one.
const ASSUMED_VERSION = 'v1beta2'

export function subjectFor({group, version = ASSUMED_VERSION, kind, namespace, name}: Reference): Subject {
  return subjectOf({apiVersion: formatApiVersion({group, version}), kind, ...(namespace && {namespace}), name})
}

async function inspectProvided(object: KubeObject, contract: Rule, look: Look): Promise<Finding> {
  if (look.hasRule(object)) return look.inspect(object)
  // The reference alone says that it follows the contract, whatever its group and kind are called.
  return objectFinding(object, withLifecycle(object, contract(object, look.now)))
}

/** The finding on a provider's object that `parent` refers to. */
export function inspectReference(
  parent: KubeObject,
  reference: Reference,
  look: Look,
  contract: Rule = judgeProvided,
): Promise<Finding> {
  const {group, kind, namespace, name} = reference
  const subject = subjectFor(reference)
  return orUnknown(subject, async () => {
    const listed = await look.read.list({group, kind, namespace, name})
    if (listed === 'not-served') {
      if (!look.read.live) return notSeen(subject, kind)
      return finding(subject, missing('KindNotServed', `the cluster serves no ${kind}; is its provider installed?`))
    }
    if (!listed[0]) return finding(subject, missing('NotFound', 'not found'))
    const found = await inspectProvided(listed[0], contract, look)
    // Cluster API's version, not the provider's, decides whether such a failure is the end.
    return found.fact === 'failureReported' && !failsForGood(parent) ? failedAsPending(found) : found
  })
}

/** A v1beta1 manifest may name an object of a newer Cluster API, whose failures would look final in that version. */
export function inBestVersion(inspect?: Kind['inspect']): NonNullable<Kind['inspect']> {
  return async (given, look, own) => {
    const {
      kind,
      metadata: {namespace, name},
    } = given
    const best = look.read.live && failsForGood(given) ? await look.read.typeOf({group: GROUP, kind}) : undefined
    const isOutdated = best && best.version !== parseApiVersion(given.apiVersion).version
    const object = (isOutdated && (await findObject(look.read, {group: GROUP, kind, namespace, name}))) || given
    const found = object === given ? own : objectFinding(object, look.judge(object))
    return inspect?.(object, look, found) ?? found
  }
}

export const PROVIDED = 'the kinds of providers outside the usual groups'

/** What is made later can be of a kind that nothing names yet, so the provider's whole group is read. */
export function providerReads(
  object: KubeObject,
  role: 'infrastructure' | 'controlplane' | 'bootstrap',
  path: string,
): Read[] {
  const reference = referenceAt(object, path)
  return [{group: `${role}.${GROUP}`, steps: []}, ...(reference ? [inspects(reference, {name: undefined})] : [])]
}

export function templateReads(owner: KubeObject): Read[] {
  const groups = ['infrastructure', 'bootstrap'].map((role) => ({group: `${role}.${GROUP}`, steps: []}))
  return [...groups, ...templatesOf(owner).map((template) => lists(template, {name: undefined}))]
}
