import {ReadFault} from '../../model/errors.js'
import {faultFinding, finding, subjectOf, type Finding} from '../../model/finding.js'
import {formatApiVersion} from '../../model/object.js'
import type {Query} from '../../model/reader.js'
import {missing} from '../../model/verdict.js'
import type {InspectContext} from '../inspection.js'
import {attempt} from './attempt.js'

/** The finding on an object that another refers to by name. None if `--local` input lacks its kind altogether. */
export async function inspectNamed(query: Query & {name: string}, context: InspectContext): Promise<Finding[]> {
  const {group, kind, namespace, name} = query
  const subject = subjectOf({apiVersion: formatApiVersion({group, version: 'v1'}), kind, namespace, name})
  const objects = await attempt(context.read.list(query))
  if (objects instanceof ReadFault) return [faultFinding(subject, objects)]
  if (objects === 'not-served') return []
  if (objects[0]) return [await context.inspect(objects[0])]
  const absence = context.read.live ? 'does not exist' : 'is not in the input'
  return [finding(subject, missing(`${kind}NotFound`, `${subject.title} ${absence}`))]
}
