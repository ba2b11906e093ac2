import * as v from 'valibot'

import {UsageError} from '../../model/errors.js'
import {isRecord} from '../../model/fields.js'
import {suggestion} from '../../model/suggestion.js'
import {HTTP_ROUTE_OPTIONS, RETRY_OPTIONS, SPEC_SCHEMA, type CheckSpec, type SpecKey} from './schema.js'
import {givenAmong, refuse, SpecError} from './spec-error.js'

// With one of these, a fleet would ask the same server under each name.
const ONE_CLUSTER = ['context', 'cluster', 'server'] as const

const EXCLUSIVE: Partial<Record<SpecKey, readonly SpecKey[]>> = {
  local: ['http', 'releases', 'probe', 'workload', 'contexts', 'allContexts', 'certManager'],
  contexts: [...ONE_CLUSTER, 'allContexts'],
  allContexts: ONE_CLUSTER,
  httpCa: ['httpInsecure'],
  // One address would answer for every cluster.
  httpAddress: ['contexts', 'allContexts'],
  // Some of its checks are no answer.
  certManager: ['minReady'],
}

// An empty list, as from a search that found nothing, must not turn into a check of something else.
const NEVER_EMPTY = ['files', 'releases', 'probe', 'contexts', 'only', 'stage', 'http'] as const

export function isFleet({contexts, allContexts}: CheckSpec): boolean {
  return !!(contexts ?? allContexts)
}

/** The options as a schema reads them, or a `SpecError` for the first that it refuses. */
export function parseOptions<Schema extends v.GenericSchema & {entries: object}>(
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  if (!isRecord(given)) throw new UsageError('the options must be a mapping of keys to values')
  const known = Object.keys(schema.entries)
  const stranger = Object.keys(given).find((key) => !known.includes(key))
  if (stranger !== undefined) throw new SpecError(stranger, `is an unknown option${suggestion(stranger, known)}`)
  const result = v.safeParse(schema, given, {abortEarly: true})
  if (result.success) return result.output
  const [issue] = result.issues
  // Of a union, the member that got furthest says the most.
  const inner = issue.type === 'union' && issue.issues?.find(({path}) => typeof path?.[0].key === 'string')
  const key = [...(issue.path ?? []), ...((inner && inner.path) || [])].map((step) => step.key).join('.')
  const message = issue.received === 'undefined' ? 'is missing' : (inner || issue).message
  throw new SpecError(key, message.startsWith('"') ? `: ${message}` : message)
}

/** Refuses options that contradict each other, whatever the targets are. */
export function checkSpec(spec: CheckSpec): CheckSpec {
  for (const [key, others] of Object.entries(EXCLUSIVE)) {
    if (givenAmong(spec, [key])) refuse(spec, others, (name) => `cannot be given with ${name(key)}`)
  }
  refuse(
    spec,
    NEVER_EMPTY.filter((key) => spec[key]?.length === 0),
    'is an empty list',
  )
  refuse(
    spec,
    (['interval', 'retryInterval'] as const).filter((key) => spec[key] === 0),
    'must be longer than 0s',
  )
  if (spec.plan === undefined) refuse(spec, ['stage'], (name) => `needs ${name('plan')}`)
  if (!spec.certManager) refuse(spec, Object.keys(RETRY_OPTIONS), (name) => `needs ${name('certManager')}`)
  if (spec.namespace && !/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(spec.namespace)) {
    throw new SpecError('namespace', `: "${spec.namespace}" cannot be the name of a namespace`)
  }
  return spec
}

export function parseSpec(given: unknown): CheckSpec {
  const spec = checkSpec(parseOptions(SPEC_SCHEMA, given))
  if (!spec.http && spec.plan === undefined)
    refuse(spec, Object.keys(HTTP_ROUTE_OPTIONS), (name) => `needs ${name('http')}`)
  return spec
}
