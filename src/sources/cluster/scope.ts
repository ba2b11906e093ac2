import type {Right} from '../../model/errors.js'
import type {Query, ResourceType} from '../../model/reader.js'

/** What one list, and the watch that follows it, covers. */
export interface ListScope extends Pick<Query, 'namespace' | 'name' | 'labels' | 'fields' | 'detail' | 'keep'> {
  type: ResourceType
}

export function scopeOf(type: ResourceType, {namespace, name, labels, fields, detail, keep}: Query): ListScope {
  return {type, namespace: type.namespaced ? namespace : undefined, name, labels, fields, detail, keep}
}

/** Scopes of one family differ only in ways that can be filtered here, so a wider one can answer a narrower one. */
export function familyOf({type, fields = '', detail = 'pruned', keep}: ListScope): string {
  return `${type.group}/${type.version}/${type.plural}\n${fields}\n${detail}\n${keep?.name ?? ''}`
}

export function keyOf(scope: ListScope): string {
  return `${familyOf(scope)}\n${scope.namespace ?? ''}\n${scope.name ?? ''}\n${scope.labels ?? ''}`
}

export function collectionPath({type, namespace}: Pick<ListScope, 'type' | 'namespace'>): string {
  const root = type.group ? ['apis', type.group, type.version] : ['api', type.version]
  const segments = [...root, ...(namespace ? ['namespaces', namespace] : []), type.plural]
  return `/${segments.map(encodeURIComponent).join('/')}`
}

export function objectPath(scope: Pick<ListScope, 'type' | 'namespace'>, name: string): string {
  return `${collectionPath(scope)}/${encodeURIComponent(name)}`
}

/** A name goes in as a field selector: that can be watched, and it passes RBAC rules that list `resourceNames`. */
export function selectionPath(scope: ListScope, parameters: Readonly<Record<string, string>>): string {
  const byName = scope.name && `metadata.name=${scope.name.replace(/[\\,=]/g, '\\$&')}`
  const fieldSelector = [byName, scope.fields].filter(Boolean).join(',')
  const query = new URLSearchParams({
    ...(scope.labels && {labelSelector: scope.labels}),
    ...(fieldSelector && {fieldSelector}),
    ...parameters,
  })
  return `${collectionPath(scope)}?${query.toString()}`
}

export function acceptHeader({detail}: ListScope, shape: 'list' | 'object'): {accept: string} {
  const as = `PartialObjectMetadata${shape === 'list' ? 'List' : ''}`
  const partial = detail === 'metadata' ? `application/json;as=${as};g=meta.k8s.io;v=v1,` : ''
  return {accept: `${partial}application/json`}
}

export function rightTo(verb: string, {type, namespace}: ListScope): Right {
  return {verb, resource: type.group ? `${type.plural}.${type.group}` : type.plural, namespace}
}
