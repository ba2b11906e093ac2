// What `kubectl readiness rules` prints.

import {dump} from 'js-yaml'

import type {KnownType} from '../check/known-types.js'
import {formatApiVersion, parseApiVersion} from '../model/object.js'
import {oneLine} from '../output/plain-text.js'
import {drawGrid} from '../output/text/grid.js'
import type {View} from '../output/view.js'

const JUDGES = {user: 'your rule', catalogue: 'catalogue', code: 'built in', general: 'general reading'}

function nameOf({kind, group}: KnownType): string {
  return group ? `${kind}.${group}` : kind
}

export function rulesTable(types: readonly KnownType[], view: View): string {
  const rows = types.map((type) => ({
    cells: {TYPE: nameOf(type), JUDGE: JUDGES[type.by]},
    message: type.rule?.place ?? '',
  }))
  return `${drawGrid({headings: ['TYPE', 'JUDGE'], tail: 'RULE', rows}, view)}\n`
}

export function rulesJson(types: readonly KnownType[]): string {
  const rules = types.map(({kind, group, by, rule}) => ({
    kind,
    group,
    judge: by,
    place: rule?.place,
    rule: rule?.written,
  }))
  return `${JSON.stringify({schemaVersion: 1, command: 'rules', rules}, null, 2)}\n`
}

/** A rule that is copied outranks ours for all that it covers, so it is narrowed to the type that was asked for. */
function headOf({kind, group, rule}: KnownType): string {
  const apiVersion = formatApiVersion({group, version: parseApiVersion(rule?.apiVersion ?? 'v1').version})
  if (/^\*?[A-Z]/.test(kind)) return dump([{apiVersion, kind}])
  return kind === '*'
    ? dump([{apiVersion}])
    : `${dump([{apiVersion}])}  # kind: add it as a manifest spells it, or the rule covers the whole group\n`
}

function entryText(type: KnownType): string {
  const [name, head] = [nameOf(type), headOf(type)]
  if (type.by === 'general')
    return `# ${name} has no rule. This is the general reading, which judges it.\n${head}  fallback: general`
  if (!type.rule) {
    const start = `${head}  current: condition.Ready.status == 'True'`.replace(/^/gm, '# ')
    return `# ${name} is judged by built-in code. A rule replaces that, and its checks of related objects:\n${start}`
  }
  const {apiVersion, kind, ...rest} = type.rule.written
  const text =
    type.by === 'catalogue'
      ? type.rule.text
      : dump([{apiVersion, kind, ...rest}], {skipInvalid: true, lineWidth: 120}).trimEnd()
  return `# ${name}, from ${oneLine(type.rule.place)}.\n${text.replace(/^- apiVersion:.*\n( {2}kind:.*\n( {4}.*\n)*)?/m, () => head)}`
}

/** A rules file. */
export function rulesYaml(types: readonly KnownType[]): string {
  return `${types.map(entryText).join('\n\n')}\n`
}
