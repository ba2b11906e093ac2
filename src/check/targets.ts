import {UsageError} from '../model/errors.js'
import {parseFieldSelector, parseLabelSelector} from '../model/selector.js'
import type {TypedTarget} from '../probes/resources/target.js'
import type {CheckSpec} from './spec/schema.js'
import {refuse, SpecError} from './spec/spec-error.js'

const CLUSTER_API_CLUSTERS = 'clusters.cluster.x-k8s.io'

export function checkedType(word: string): string {
  if (/\.(ya?ml|json)$/i.test(word)) throw new UsageError(`"${word}" looks like a file; put -f before each file`)
  if (!/^[a-z][a-z0-9.-]*$/i.test(word)) throw new UsageError(`"${word}" is not a resource type`)
  if (word === 'everything') throw new UsageError('"everything" stands alone, with no other name or type')
  // Several operators have a kind of this name; here it is always Cluster API's.
  return /^clusters?$/i.test(word) ? CLUSTER_API_CLUSTERS : word
}

export function checkedName(name: string, of = 'an object'): string {
  if (name === '' || name === '.' || name === '..' || /[/%\p{Cc}]/u.test(name)) {
    throw new UsageError(`"${name}" cannot be the name of ${of}`)
  }
  return name
}

export function checkSelection({selector: labels, fieldSelector: fields}: CheckSpec): void {
  // An unset shell variable must not widen a selection to everything.
  if (labels?.trim() === '')
    throw new SpecError('selector', (name) => `needs a selector; use ${name('all')} for every object`)
  if (fields?.trim() === '') throw new SpecError('fieldSelector', 'needs a selector')
  parseLabelSelector(labels ?? '')
  parseFieldSelector(fields ?? '')
}

function namedTargets(words: readonly string[]): TypedTarget[] {
  const [first = '', ...names] = words
  if (!words.some((word) => word.includes('/'))) {
    const types = first.split(',').map(checkedType)
    return types.flatMap((type) => names.map((name) => ({form: 'typed', type, name: checkedName(name)})))
  }
  return words.map((word) => {
    const [type = '', name, ...more] = word.split('/')
    if (name === undefined || more.length > 0 || type.includes(',')) {
      throw new UsageError(`"${word}" is not TYPE/NAME; write either TYPE/NAME... or TYPE NAME...`)
    }
    return {form: 'typed', type: checkedType(type), name: checkedName(name)}
  })
}

/** The words of a command line, as kubectl reads them. None, or `cluster` alone or among TYPE/NAMEs, is the whole cluster. */
export function parseTargets(given: readonly string[], spec: CheckSpec): {cluster: boolean; objects: TypedTarget[]} {
  checkSelection(spec)
  const {selector: labels, fieldSelector: fields, all, allNamespaces} = spec
  const selects = labels !== undefined || fields !== undefined || !!all
  if (given.length === 0 && !selects) return {cluster: true, objects: []}
  const others = given.filter((word) => word !== 'cluster')
  const isAlone = given.length === 1 && others.length === 0 && !selects && !allNamespaces
  if (isAlone) return {cluster: true, objects: []}
  const cluster = others.length > 0 && others.length < given.length && others.every((word) => word.includes('/'))
  const [first = 'all'] = given
  if (given.length <= 1 && !first.includes('/')) {
    return {
      cluster,
      objects: first.split(',').map((type) => ({form: 'typed', type: checkedType(type), labels, fields})),
    }
  }
  const objects = namedTargets(cluster ? others : given)
  refuse(spec, ['selector', 'fieldSelector', 'all'], 'makes a selection; give either names or a selection, not both')
  refuse(spec, ['allNamespaces'], (name) => `cannot find an object by name; use ${name('namespace')} instead`)
  return {cluster, objects}
}

/** What to say when `-n` or `-A` was given, and the check is of the cluster as a whole all the same. */
export function unusedScopeNote(spec: CheckSpec, command: string): string | undefined {
  const {targets = [], namespace, allNamespaces} = spec
  const others = [spec.files, spec.kustomize, spec.releases, spec.probe, spec.certManager, spec.plan]
  if (!(namespace || allNamespaces) || others.some(Boolean) || targets.some((word) => word !== 'cluster'))
    return undefined
  if (!parseTargets(targets, spec).cluster) return undefined
  const scope = namespace ? `-n ${namespace}` : '-A'
  return `${scope.slice(0, 2)} was not used: this checks the cluster. For the apps: ${command} everything ${scope}`
}
