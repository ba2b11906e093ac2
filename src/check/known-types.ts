import * as catalogue from '../../catalogue/index.js'
import type {CatalogueEntry} from '../kinds/catalogue/entries.js'
import {catalogueKind} from '../kinds/catalogue/index.js'
import {allEntries, entryFor} from '../kinds/catalogue/lookup.js'
import {conventionalKind} from '../kinds/conventions/index.js'
import {kindWith, typesJudgedByCode} from '../kinds/registry.js'
import {closestRule, type Coverage} from '../kinds/rules/coverage.js'
import type {ParsedRule} from '../kinds/rules/rule.js'
import {UsageError} from '../model/errors.js'
import {formatApiVersion, groupKind} from '../model/object.js'
import {suggestion} from '../model/suggestion.js'
import {fitsWildcard} from '../model/wildcard.js'
import {plural} from '../model/words.js'
import {BUILT_IN_TYPES} from '../sources/built-in-types.js'
import {findNamed, fitsQualifier, qualifierOf} from '../sources/type-names.js'

/** What judges the objects of a type. */
export type Authority =
  {by: 'user'; rule: ParsedRule} | {by: 'catalogue'; rule: CatalogueEntry} | {by: 'code' | 'general'; rule?: undefined}

/** `*` in the kind or the group stands for any text. */
export type KnownType = Authority & {kind: string; group: string}

function typesIn({apiVersion, kinds = ['*']}: Coverage): string[] {
  return kinds.map((kind) => groupKind({apiVersion, kind}))
}

function knownType(name: string, userRules: readonly ParsedRule[]): KnownType {
  const [kind = '', ...labels] = name.split('.')
  const group = labels.join('.')
  const object = {apiVersion: formatApiVersion({group, version: '*'}), kind, metadata: {name: ''}}
  const [own, entry, judging] = [closestRule(userRules, object), entryFor(object), kindWith('judge', object)]
  if (own) return {kind, group, by: 'user', rule: own}
  if (judging === catalogueKind && entry) return {kind, group, by: 'catalogue', rule: entry}
  return {kind, group, by: judging === conventionalKind ? 'general' : 'code'}
}

/** Every type that the code, the catalogue, its cases or these rules name, by group and then by kind. */
export function knownTypes(userRules: readonly ParsedRule[]): KnownType[] {
  const names = [...typesJudgedByCode(), ...[...allEntries(), ...userRules].flatMap(typesIn), ...catalogue.testedTypes]
  const order = ({group, kind}: KnownType): string => `${group.split('.').reverse().join('.')} ${kind}`
  const types = [...new Set(names)].map((name) => knownType(name, userRules))
  const isRepeated = ({kind, group, rule}: KnownType): boolean =>
    group.includes('*') &&
    types.some((each) => each.kind === kind && each.group !== group && rule && each.rule === rule)
  return types.filter((type) => !isRepeated(type)).sort((a, b) => (order(a) < order(b) ? -1 : 1))
}

/** The types that a word such as `deploy`, `Rollout` or `rollouts.argoproj.io` may mean. No cluster is asked. */
export function typesNamed(word: string, userRules: readonly ParsedRule[]): KnownType[] {
  if (!/^[a-z][\w.-]*$/i.test(word)) throw new UsageError(`"${word}" is not a type; give KIND or KIND.GROUP`)
  const builtIn = findNamed(BUILT_IN_TYPES, word)
  if (builtIn) return [knownType(groupKind({...builtIn, apiVersion: formatApiVersion(builtIn)}), userRules)]

  // The rules are the same for every version.
  const name = word.replace(/\.v\d+((alpha|beta)\d+)?(?=\.)/, '')
  const all = knownTypes(userRules)
  const [typed = '', ...labels] = name.split('.')
  const isTyped = (kind: string): boolean =>
    [kind, plural(kind)].some((each) => fitsWildcard(each.toLowerCase(), typed.toLowerCase()))
  const namesakes = all.filter(({kind}) => kind !== '*' && isTyped(kind))
  const named = namesakes.filter(
    ({kind, group}) => !kind.includes('*') && fitsQualifier(qualifierOf(name), {group, version: ''}),
  )
  if (named.length > 0) return named
  if (labels.length > 0) {
    // Only a namesake can tell how a plural in lower case is spelled in a manifest.
    const kind = /^[A-Z]/.test(typed)
      ? typed
      : (namesakes.find((each) => !each.kind.includes('*')) ?? namesakes[0])?.kind
    return [knownType([kind ?? typed, ...labels].join('.'), userRules)]
  }
  const near = suggestion(
    name.toLowerCase(),
    all.map(({kind}) => kind.toLowerCase()),
  )
  throw new UsageError(`no known kind is named "${word}"${near || '; give it as KIND.GROUP'}`)
}
