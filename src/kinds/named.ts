import {attempt} from '../model/attempt.js'
import {ReadFault} from '../model/errors.js'
import {faultFinding, finding, subjectOf, type Finding, type Subject} from '../model/finding.js'
import {kubectl} from '../model/hint.js'
import {formatApiVersion, parseApiVersion, type Ref} from '../model/object.js'
import {oncePerPass} from '../model/once-per-pass.js'
import type {KindName, Query, Reader} from '../model/reader.js'
import {missing} from '../model/verdict.js'
import type {InspectOptions, Look} from './kind.js'
import {closestRule} from './rules/coverage.js'

/** The finding on an object that another needs, and that is not there. */
export function absent(subject: Subject, message: string): Finding {
  const {kind = '', name = '', namespace} = subject.ref ?? {}
  const hint = kubectl(
    kind === 'ServiceAccount' ? ['create', 'serviceaccount', name] : ['get', kind.toLowerCase()],
    namespace,
  )
  return {...finding(subject, missing(`${kind}NotFound`, message)), hint: kind === 'Node' ? undefined : hint}
}

/** Secrets and ConfigMaps are only asked whether they exist, so their values need never leave the server. */
export function detailFor({group, kind}: KindName): Query['detail'] {
  return group === '' && (kind === 'Secret' || kind === 'ConfigMap') ? 'metadata' : undefined
}

/** The finding on an object that another refers to, and that the cluster or the input does not have. */
export function notFound(subject: Subject, {live}: Reader): Finding {
  return absent(subject, `${subject.title} ${live ? 'does not exist' : 'is not in the input'}`)
}

const lookUp = oncePerPass(async (look: Look, group, kind, within, name): Promise<Finding[]> => {
  const namespace = within || undefined
  const subject = subjectOf({apiVersion: formatApiVersion({group, version: 'v1'}), kind, namespace, name})
  const objects = await attempt(look.read.list({group, kind, namespace, name, detail: detailFor({group, kind})}))
  if (objects instanceof ReadFault) return [faultFinding(subject, objects)]
  if (objects === 'not-served') return []
  if (objects[0]) return [await look.inspect(objects[0])]
  return [notFound(subject, look.read)]
})

/** The finding on an object that another refers to by name. None if `--local` input lacks its kind altogether. */
export function inspectNamed(
  {group, kind, namespace = '', name}: KindName & {namespace?: string; name: string},
  look: Look,
): Promise<readonly Finding[]> {
  return lookUp(look, group, kind, namespace, name)
}

/** A user's rule may read any field. */
export function detailToJudge(ref: Ref, {userRules}: InspectOptions): Query['detail'] {
  return closestRule(userRules, ref)
    ? 'whole'
    : detailFor({group: parseApiVersion(ref.apiVersion).group, kind: ref.kind})
}
