import {objectFinding} from '../model/finding.js'
import {parseApiVersion} from '../model/object.js'
import {isBuiltIn} from '../rules/built-in-groups.js'
import {judge} from '../rules/judge.js'
import type {Inspector} from './inspection.js'

/** The inspector of every kind without one of its own. */
export const inspectByRule: Inspector = async (object, context) => {
  const {read, now, options} = context
  if (isBuiltIn(object) || !read.live) return objectFinding(object, context.judge(object))
  const type = await read.typeOf({...parseApiVersion(object.apiVersion), kind: object.kind})
  const definition = type && {hasStatus: type.statusSubresource}
  return objectFinding(object, judge(object, now, {userRules: options.userRules, definition}))
}
