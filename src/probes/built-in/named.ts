import type {InspectContext} from '../../kinds/kind.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {faultFinding, finding, subjectOf, type Finding} from '../../model/finding.js'
import {formatApiVersion} from '../../model/object.js'
import type {KindName} from '../../model/reader.js'
import {missing} from '../../model/verdict.js'
import {oncePerPass} from './related.js'

const lookUp = oncePerPass(async (context: InspectContext, group, kind, within, name): Promise<Finding[]> => {
  const namespace = within || undefined
  // These are only asked whether they exist, so their values need never leave the server.
  const detail = kind === 'Secret' || kind === 'ConfigMap' ? 'metadata' : undefined
  const subject = subjectOf({apiVersion: formatApiVersion({group, version: 'v1'}), kind, namespace, name})
  const objects = await attempt(context.read.list({group, kind, namespace, name, detail}))
  if (objects instanceof ReadFault) return [faultFinding(subject, objects)]
  if (objects === 'not-served') return []
  if (objects[0]) return [await context.inspect(objects[0])]
  const absence = context.read.live ? 'does not exist' : 'is not in the input'
  return [finding(subject, missing(`${kind}NotFound`, `${subject.title} ${absence}`))]
})

/** The finding on an object that another refers to by name. None if `--local` input lacks its kind altogether. */
export function inspectNamed(
  {group, kind, namespace = '', name}: KindName & {namespace?: string; name: string},
  context: InspectContext,
): Promise<readonly Finding[]> {
  return lookUp(context, group, kind, namespace, name)
}
