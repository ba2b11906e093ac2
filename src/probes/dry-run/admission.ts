import {forCauses, inspects, lists, type Read} from '../../kinds/reads.js'
import {configurationsWith, MUTATING, VALIDATING} from '../../kinds/webhooks/configurations.js'
import {configurationFinding} from '../../kinds/webhooks/index.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, textAt} from '../../model/fields.js'
import {finding, orUnknown, subjectOf, type Finding, type Subject} from '../../model/finding.js'
import {groupKind, parseApiVersion, refOf, type KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import {readDryRun, type DryRunOutcome} from './answer.js'
import {orUnanswered} from './unanswered.js'

const SHORTEST_SECRET = 4

function subjectFor(object: KubeObject): Subject {
  const {id, title, ref} = subjectOf(refOf(object))
  return {id: `probe:${id}`, title: `Dry run of ${title}`, ref}
}

function placed(object: KubeObject, namespace: string | undefined): KubeObject {
  return {...object, metadata: {...object.metadata, namespace}}
}

/** A refusal may quote what it refuses. */
function withoutSecretValues(message: string, object: KubeObject): string {
  if (groupKind(object) !== 'Secret') return message
  const valuesAt = (path: string): string[] => Object.values(recordAt(object, path) ?? {}).map(String)
  const [encoded, plain] = [valuesAt('data'), valuesAt('stringData')]
  return [
    ...encoded.flatMap((value) => [value, Buffer.from(value, 'base64').toString().trim()]),
    ...plain.flatMap((value) => [Buffer.from(value).toString('base64'), value.trim()]),
  ]
    .filter((value) => value.length >= SHORTEST_SECRET)
    .reduce((text, value) => text.replaceAll(value, '[redacted]'), message)
}

/** Dry runs store nothing, so an object that needs another of the same input would wait for ever. */
function needsSibling({refusal}: DryRunOutcome, object: KubeObject, siblings: readonly KubeObject[]): boolean {
  if (refusal === 'noNamespace') {
    return siblings.some(({kind, metadata}) => kind === 'Namespace' && metadata.name === object.metadata.namespace)
  }
  const defined = (each: KubeObject): string => `${textAt(each, 'spec.names.kind')}.${textAt(each, 'spec.group')}`
  return refusal === 'kindNotServed' && siblings.some((each) => defined(each) === groupKind(object))
}

/** What is wrong with the webhook that could not be called. The verdict stands without it. */
async function wiringFaults(webhook: string, pass: ProbeContext): Promise<Finding[]> {
  const found = await attempt(
    configurationsWith(webhook, pass.read).then((configurations) =>
      Promise.all(configurations.map((each) => configurationFinding(each, pass))),
    ),
  )
  return found instanceof ReadFault ? [] : found.filter(({state}) => state === 'pending')
}

/** `--probe`: can each of these be applied yet? `namespace` is for those that name none. */
export function admissionFindings(
  objects: readonly KubeObject[],
  namespace: string,
  pass: ProbeContext,
): Promise<Finding[]> {
  const {read} = pass

  async function admissionOf(object: KubeObject): Promise<Finding> {
    const answer = readDryRun(await read.dryRun(object))
    const {verdict, webhook} = answer
    const note = needsSibling(answer, object, objects)
      ? '; the input holds it, but a dry run stores nothing, so apply that first'
      : ''
    const found = finding(subjectFor(object), {
      ...verdict,
      message: withoutSecretValues(verdict.message, object) + note,
    })
    return webhook && verdict.state === 'pending' ? {...found, causes: await wiringFaults(webhook, pass)} : found
  }

  async function placeAndTry(given: KubeObject): Promise<Finding> {
    const type = await read.typeOf({...parseApiVersion(given.apiVersion), kind: given.kind})
    const object = placed(given, type?.namespaced === false ? undefined : given.metadata.namespace || namespace)
    return orUnanswered(subjectFor(object), read, () => admissionOf(object))
  }

  return Promise.all(objects.map((object) => orUnknown(subjectFor(object), () => placeAndTry(object))))
}

export function admissionReads(objects: readonly KubeObject[], byDefault: string): Read[] {
  const writes = objects.flatMap((object) => {
    const ref = {...refOf(object), namespace: object.metadata.namespace || byDefault}
    // RBAC cannot narrow a create to a name.
    return [lists(ref, {verbs: ['get', 'patch']}), lists(ref, {verbs: ['create'], name: undefined})]
  })
  return [...writes, ...forCauses(inspects(MUTATING), inspects(VALIDATING))]
}
