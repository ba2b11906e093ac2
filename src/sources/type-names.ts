import type {KindName, ResourceType} from '../model/reader.js'

// Every list of types here is in the server's order of preference, so the first match is the one that kubectl takes.

export function findKind(
  types: readonly ResourceType[],
  {group, kind, version}: KindName & {version?: string},
): ResourceType | undefined {
  const versions = types.filter((type) => type.kind === kind && type.group === group)
  return versions.find((type) => type.version === version) ?? versions[0]
}

/** What follows the first dot of `deployments.v1.apps`, or nothing. */
export function qualifierOf(word: string): string {
  return word.toLowerCase().split('.').slice(1).join('.')
}

/** GROUP, VERSION.GROUP, or the leading labels of a group, as in `clusters.postgresql`. */
export function fitsQualifier(qualifier: string, {group, version}: {group: string; version: string}): boolean {
  if (qualifier === '' || qualifier === `${version}.${group}` || (!group && qualifier === version)) return true
  return `${group}.`.startsWith(`${qualifier}.`)
}

/** `deploy`, `deployment`, `Deployment`, `deployments.apps` or `deployments.v1.apps`. */
export function findNamed(types: readonly ResourceType[], word: string): ResourceType | undefined {
  const [name = ''] = word.toLowerCase().split('.')
  const qualifier = qualifierOf(word)
  const fitting = types.filter((type) => fitsQualifier(qualifier, type))
  const named = fitting.filter((type) => [type.plural, type.singular, type.kind.toLowerCase()].includes(name))
  const matches = named.length > 0 ? named : fitting.filter((type) => type.shortNames.includes(name))
  return matches.find((type) => type.group === qualifier) ?? matches[0]
}

/** One type, or each type of a category at its best version. */
export function findTypes(types: readonly ResourceType[], word: string): ResourceType[] {
  const named = findNamed(types, word)
  if (named) return [named]
  const members = types.filter((type) => type.listable && type.categories.includes(word.toLowerCase()))
  return members.filter((type) => findKind(members, {group: type.group, kind: type.kind}) === type)
}
