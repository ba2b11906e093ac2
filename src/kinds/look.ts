import {objectFinding, orUnknown, subjectOf, type Finding} from '../model/finding.js'
import {groupKind, refOf, type KubeObject} from '../model/object.js'
import type {ProbeContext} from '../model/reader.js'
import {builtInInspectors} from '../probes/built-in/index.js'
import {clusterApiInspectors} from '../probes/cluster-api/index.js'
import {webhookInspectors} from '../probes/webhooks/index.js'
import {inspectByRule} from './custom-resource.js'
import {judge} from './judge.js'
import type {InspectContext, InspectOptions, Inspector} from './kind.js'
import {failLastingFaults} from './lasting-faults.js'
import {withMissedRule} from './missed-rule.js'

function inspectorOf(kind: string): Inspector {
  const tables = [builtInInspectors, webhookInspectors, clusterApiInspectors]
  return tables.find((table) => Object.hasOwn(table, kind))?.[kind] ?? inspectByRule
}

/** Gives a pass the means to judge any object, with all that gates it. */
export function inspectContext(pass: ProbeContext, options: InspectOptions): InspectContext {
  async function inspect(object: KubeObject): Promise<Finding> {
    const kind = groupKind(object)
    if (options.userRules?.[kind]) return objectFinding(object, context.judge(object))
    const own = await inspectorOf(kind)(object, context)
    const found = options.userRules ? await withMissedRule(own, object, context) : own
    return options.failAfter === undefined ? found : failLastingFaults(found, context)
  }

  const context: InspectContext = {
    ...pass,
    options,
    judge: (object) => judge(object, pass.now, {userRules: options.userRules}),
    inspect: (object) => orUnknown(subjectOf(refOf(object)), () => inspect(object)),
  }
  return context
}
