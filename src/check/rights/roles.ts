// Grants as Roles, a ClusterRole and their bindings.
import {dump, type DumpOptions} from 'js-yaml'

import {groupBy} from '../../model/group-by.js'
import {listed} from '../../model/words.js'
import {defusedJson, hasCiCommand} from '../../output/ci-commands.js'
import {MOST_NARROW_PER_NAMESPACE, mostNamespaces} from '../../sources/cluster/scope-planner.js'
import type {Grant} from './closure.js'

export interface Account {
  namespace: string
  name: string
}

interface PolicyRule {
  apiGroups: string[]
  resources: string[]
  resourceNames?: string[]
  verbs: string[]
}

const RBAC = 'rbac.authorization.k8s.io'
const CLUSTER = ''

/** One verb on one resource: by namespace, its names, or `true` for all. */
type Places = Map<string, Set<string> | true>

function sorted(texts: Iterable<string>): string[] {
  return [...new Set(texts)].sort()
}

/** The source widens its lists when many names or namespaces are asked for, so the roles must allow that. */
function placesOf(grants: readonly Grant[], resource: string, verb: string): Places {
  // Secrets are never widened: the source falls back when it is refused.
  const widens = resource !== 'secrets' && (verb === 'list' || verb === 'watch')
  const byNamespace = groupBy(grants, ({namespace = CLUSTER}) => namespace)
  if (widens && byNamespace.size > mostNamespaces(resource)) return new Map([[CLUSTER, true]])
  const everywhere = byNamespace.get(CLUSTER) ?? []
  const places: Places = new Map()
  for (const [namespace, own] of byNamespace) {
    const asked = new Set([...own, ...everywhere].map(({name}) => name))
    const isWhole = asked.has(undefined) || (widens && asked.size > MOST_NARROW_PER_NAMESPACE)
    places.set(namespace, isWhole || new Set(own.flatMap(({name}) => name ?? [])))
  }
  return places.get(CLUSTER) === true ? new Map([[CLUSTER, true]]) : places
}

/** The rules of each namespace, and under the empty name those of the cluster. */
function rulesOf(grants: readonly Grant[]): Map<string, PolicyRule[]> {
  const single = grants.flatMap((grant) => grant.verbs.map((verb) => ({...grant, verb})))
  const rights = [...groupBy(single, ({group, resource, verb}) => `${group} ${resource} ${verb}`).values()].flatMap(
    (same) => {
      const [{group, resource, verb}] = same
      return [...placesOf(same, resource, verb)].map(([namespace, names]) => ({
        namespace,
        group,
        resource,
        verb,
        names: names === true ? undefined : sorted(names),
      }))
    },
  )
  const byResource = [
    ...groupBy(rights, ({namespace, group, resource, names}) =>
      JSON.stringify([namespace, group, resource, names]),
    ).values(),
  ].map((same) => ({...same[0], verbs: sorted(same.map(({verb}) => verb))}))
  const alike = groupBy(byResource, ({namespace, group, names = [], verbs}) =>
    JSON.stringify([namespace, group, names.join(), verbs]),
  )
  const rules = new Map<string, PolicyRule[]>()
  for (const [, same] of [...alike].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [{namespace, group, names, verbs}] = same
    const resources = sorted(same.map(({resource}) => resource))
    const rule = {apiGroups: [group], resources, ...(names && {resourceNames: names}), verbs}
    rules.set(namespace, [...(rules.get(namespace) ?? []), rule])
  }
  return rules
}

export function rolesFor(grants: readonly Grant[], name: string, account?: Account): object[] {
  return [...rulesOf(grants)].flatMap(([namespace, rules]) => {
    const kind = namespace ? 'Role' : 'ClusterRole'
    const head = (ofKind: string): object => ({
      apiVersion: `${RBAC}/v1`,
      kind: ofKind,
      metadata: {name, ...(namespace && {namespace})},
    })
    const role = {...head(kind), rules}
    if (!account) return [role]
    const subjects = [{kind: 'ServiceAccount', ...account}]
    return [role, {...head(`${kind}Binding`), roleRef: {apiGroup: RBAC, kind, name}, subjects}]
  })
}

export function rolesYaml(roles: readonly object[]): string {
  const yaml = (options?: DumpOptions): string =>
    roles.map((role) => dump(role, {flowLevel: 3, noRefs: true, lineWidth: -1, ...options})).join('---\n')
  // Only double quotes allow escapes.
  return hasCiCommand(yaml()) ? defusedJson(yaml({forceQuotes: true, quotingType: '"'})) : yaml()
}

/** What someone should know before they apply the roles. */
export function cautionsOn(grants: readonly Grant[]): string[] {
  const secrets = grants.filter(({group, resource}) => !group && resource === 'secrets')
  const places = sorted(secrets.map(({namespace}) => (namespace ? `namespace ${namespace}` : 'every namespace')))
  return [
    ...(places.length > 0 ? [`the verdict needs Secrets in ${listed(places)}`] : []),
    ...(grants.some(({verbs}) => verbs.includes('create'))
      ? ['RBAC cannot tell a dry run from a write, so these roles allow real writes']
      : []),
  ]
}
