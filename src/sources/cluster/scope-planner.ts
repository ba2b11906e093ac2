import {familyOf, keyOf, type ListScope} from './scope.js'

export const MOST_NARROW_PER_NAMESPACE = 2
const MOST_NAMESPACES = 3
// A whole cluster of these can be huge, so it takes more to make one list of them the cheaper way.
const BULKY = new Set(['pods', 'events', 'secrets', 'configmaps', 'replicasets'])
const MOST_NAMESPACES_WHEN_BULKY = 16
// New clusters grant rights late.
const REFUSAL_KEPT_MS = 30_000

const EVERYTHING = '\n'
const ALL_NAMESPACES = ''

/** With more than this, the whole cluster is listed. */
export function mostNamespaces(plural: string): number {
  return BULKY.has(plural) ? MOST_NAMESPACES_WHEN_BULKY : MOST_NAMESPACES
}

/** Decides when many narrow queries are better served by one list of their namespace, or of the whole cluster. */
export class ScopePlanner {
  /** Family → namespace → the names and selectors asked for. */
  private readonly asked = new Map<string, Map<string, Set<string>>>()
  private readonly refusedAt = new Map<string, number>()

  note(scope: ListScope): void {
    const family = familyOf(scope)
    const namespaces = this.asked.get(family) ?? new Map<string, Set<string>>()
    const narrowings = namespaces.get(scope.namespace ?? ALL_NAMESPACES) ?? new Set()
    if (narrowings.size <= MOST_NARROW_PER_NAMESPACE) narrowings.add(`${scope.name ?? ''}\n${scope.labels ?? ''}`)
    this.asked.set(family, namespaces.set(scope.namespace ?? ALL_NAMESPACES, narrowings))
  }

  /** The scope to fetch for a noted one: itself, or a wider one that has not been refused. */
  plan(scope: ListScope): ListScope {
    const namespaces = this.asked.get(familyOf(scope))
    const crowded = (namespace: string): boolean => {
      const narrowings = namespaces?.get(namespace)
      return !!narrowings && (narrowings.has(EVERYTHING) || narrowings.size > MOST_NARROW_PER_NAMESPACE)
    }
    const most = mostNamespaces(scope.type.plural)
    const inNamespace = {...scope, name: undefined, labels: undefined}
    const wider: ListScope[] = []
    if (crowded(ALL_NAMESPACES) || (namespaces?.size ?? 0) > most) wider.push({...inNamespace, namespace: undefined})
    // Where a list of the whole cluster is wanted but refused, each namespace still gets only one.
    if (wider.length > 0 || crowded(scope.namespace ?? ALL_NAMESPACES)) wider.push(inNamespace)
    return wider.find((candidate) => keyOf(candidate) !== keyOf(scope) && !this.isRefused(candidate)) ?? scope
  }

  refuse(scope: ListScope): void {
    this.refusedAt.set(keyOf(scope), performance.now())
  }

  private isRefused(scope: ListScope): boolean {
    return performance.now() - (this.refusedAt.get(keyOf(scope)) ?? -Infinity) < REFUSAL_KEPT_MS
  }
}
