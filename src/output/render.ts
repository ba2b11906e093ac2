import type {Report} from '../model/report.js'
import type {Format} from './formats.js'
import {plainData} from './plain-text.js'
import type {View} from './view.js'

export {canRedraw, viewFor, type View} from './view.js'

// Each format is loaded when it is asked for, so that none adds to the start-up time of another.
const RENDERERS: Record<Format, (report: Report, view: View) => string | Promise<string>> = {
  table: async (report, view) => (await import('./reports/table.js')).renderTable(report, view),
  tree: async (report, view) => (await import('./reports/tree.js')).renderTree(report, view),
  json: (report) => `${JSON.stringify(report, undefined, 2)}\n`,
  yaml: async (report) => (await import('js-yaml')).dump(report, {lineWidth: -1, noRefs: true}),
  jsonl: (report) => `${JSON.stringify({type: 'report', ...report})}\n`,
  junit: async (report) => (await import('./reports/junit.js')).renderJunit(report),
  markdown: async (report, view) => (await import('./reports/markdown.js')).renderMarkdown(report, view),
  name: async (report) => (await import('./reports/names.js')).renderNames(report),
}

/** The whole text of a report, ending in a newline. No format ever sees a terminal escape. */
export async function render(report: Report, format: Format, view: View): Promise<string> {
  return RENDERERS[format](plainData(report), view)
}
