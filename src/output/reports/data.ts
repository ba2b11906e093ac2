// JSON and YAML, a few findings at a time: the whole text of a large report takes several times its memory.

import type {Report} from '../../model/report.js'
import {defusedJson, hasCiCommand} from '../ci-commands.js'
import {plainData} from '../plain-text.js'

const ITEMS_AT_ONCE = 100

/** The report as objects of one field. A long list takes several, and `continues` in all but its first. */
function* piecesOf(report: Report): Generator<{piece: object; continues: boolean}> {
  for (const [key, value] of Object.entries(report) as [string, unknown][]) {
    const items = Array.isArray(value) && value.length > 0 ? value : undefined
    if (!items && value !== undefined) yield {piece: plainData({[key]: value}), continues: false}
    for (let start = 0; items && start < items.length; start += ITEMS_AT_ONCE) {
      yield {piece: plainData({[key]: items.slice(start, start + ITEMS_AT_ONCE)}), continues: start > 0}
    }
  }
}

export function* renderJson(report: Report): Generator<string> {
  let held = ''
  for (const {piece, continues} of piecesOf(report)) {
    const field = defusedJson(JSON.stringify(piece, undefined, 2).slice('{\n'.length, -'\n}'.length))
    yield continues ? `${held.slice(0, held.lastIndexOf('\n'))},` : held ? `${held},\n` : '{\n'
    held = continues ? field.slice(field.indexOf('\n')) : field
  }
  yield `${held}\n}\n`
}

export function* renderYaml(report: Report, {dump}: Pick<typeof import('js-yaml'), 'dump'>): Generator<string> {
  const options = {lineWidth: -1, noRefs: true}
  for (const {piece, continues} of piecesOf(report)) {
    let text = dump(piece, options)
    // Only double quotes allow escapes.
    if (hasCiCommand(text)) text = defusedJson(dump(piece, {...options, forceQuotes: true, quotingType: '"'}))
    yield continues ? text.slice(text.indexOf('\n') + 1) : text
  }
}

export function jsonLine(data: object): string {
  return `${defusedJson(JSON.stringify(plainData(data)))}\n`
}
