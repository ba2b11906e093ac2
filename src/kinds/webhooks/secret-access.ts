import type {ReadFault} from '../../model/errors.js'
import {asAdvisory, finding, type Finding, type Subject} from '../../model/finding.js'
import type {Query} from '../../model/reader.js'
import {unknown} from '../../model/verdict.js'

/** Queries with different filters share no request, so many webhooks do not add up to a list of every Secret. */
export function secretNamed(namespace: string, name: string): Query {
  const keep: Query['keep'] = {name: `named ${name}`, test: ({metadata}) => metadata.name === name}
  return {group: '', kind: 'Secret', namespace, name, keep}
}

/** For what the user may not read. It names no webhook or namespace, so that the advisories of many merge into one. */
export function unchecked(subject: Subject, {right}: ReadFault): Finding {
  const message = `not checked, since the user may not list ${right?.resource ?? 'Pods and Secrets'}`
  return asAdvisory(finding(subject, unknown('Forbidden', message)))
}
