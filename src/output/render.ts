import type {Report} from '../model/report.js'
import type {Format} from './formats.js'
import {plainData} from './plain-text.js'
import type {View} from './view.js'

export {canRedraw, viewFor, type View} from './view.js'

/** The whole text of a report, ending in a newline. */
export function render(report: Report, format: Format, view: View): Promise<string> {
  return Promise.resolve(`${JSON.stringify(plainData(report), undefined, format === 'jsonl' || !view ? 0 : 2)}\n`)
}
