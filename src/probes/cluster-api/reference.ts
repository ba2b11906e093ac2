import {clusterApiRuleFor} from '../../kinds/cluster-api/index.js'
import {FAILURE_BASIS} from '../../kinds/cluster-api/lifecycle.js'
import {failsForGood, type Reference} from '../../kinds/cluster-api/normalise.js'
import {judgeProvided} from '../../kinds/cluster-api/provider.js'
import {notSeen, type InspectContext} from '../../kinds/kind.js'
import {withLifecycle} from '../../kinds/lifecycle.js'
import {finding, objectFinding, orUnknown, subjectOf, type Finding, type Subject} from '../../model/finding.js'
import {formatApiVersion, groupKind, type KubeObject} from '../../model/object.js'
import {missing, type Rule} from '../../model/verdict.js'

// A v1beta2 reference has no version, and an object that is absent cannot supply one.
const ASSUMED_VERSION = 'v1beta2'

export function subjectFor({group, version = ASSUMED_VERSION, kind, namespace, name}: Reference): Subject {
  return subjectOf({apiVersion: formatApiVersion({group, version}), kind, ...(namespace && {namespace}), name})
}

async function inspectProvided(object: KubeObject, contract: Rule, context: InspectContext): Promise<Finding> {
  if (clusterApiRuleFor(object) ?? context.options.userRules?.[groupKind(object)]) return context.inspect(object)
  // The reference alone says that it follows the contract, whatever its group and kind are called.
  return objectFinding(object, withLifecycle(object, contract(object, context.now)))
}

/** The finding on a provider's object that `parent` refers to. */
export function inspectReference(
  parent: KubeObject,
  reference: Reference,
  context: InspectContext,
  contract: Rule = judgeProvided,
): Promise<Finding> {
  const {group, kind, namespace, name} = reference
  const subject = subjectFor(reference)
  return orUnknown(subject, async () => {
    const listed = await context.read.list({group, kind, namespace, name})
    if (listed === 'not-served') {
      if (!context.read.live) return notSeen(subject, kind)
      return finding(subject, missing('KindNotServed', `the cluster serves no ${kind}; is its provider installed?`))
    }
    if (!listed[0]) return finding(subject, missing('NotFound', 'not found'))
    const found = await inspectProvided(listed[0], contract, context)
    // Cluster API's version, not the provider's, decides whether such a failure is the end.
    const recoverable = found.state === 'failed' && found.basis === FAILURE_BASIS && !failsForGood(parent)
    return recoverable ? {...found, state: 'pending'} : found
  })
}
