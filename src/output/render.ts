import type {Report} from '../model/report.js'
import {defused, defusedXml} from './ci-commands.js'
import type {Format} from './formats.js'
import {plainData} from './plain-text.js'
import {jsonLine, renderJson, renderYaml} from './reports/data.js'
import type {View} from './view.js'

export {canRedraw, viewFor, type View} from './view.js'

type Renderer = (report: Report, view: View) => Iterable<string> | Promise<Iterable<string>>

function forPeople(load: () => Promise<(report: Report, view: View) => string>): Renderer {
  return async (report, view) => [defused((await load())(plainData(report), view))]
}

// Each format is loaded when it is asked for, so that none adds to the start-up time of another.
const RENDERERS: Record<Format, Renderer> = {
  table: forPeople(async () => (await import('./reports/table.js')).renderTable),
  tree: forPeople(async () => (await import('./reports/tree.js')).renderTree),
  markdown: forPeople(async () => (await import('./reports/markdown.js')).renderMarkdown),
  name: forPeople(async () => (await import('./reports/names.js')).renderNames),
  json: renderJson,
  yaml: async (report) => renderYaml(report, await import('js-yaml')),
  jsonl: (report) => [jsonLine({type: 'report', ...report})],
  junit: async (report) => [defusedXml((await import('./reports/junit.js')).renderJunit(plainData(report)))],
}

/** The text of a report, ending in a newline. No format holds a terminal escape or a command to a CI runner. */
export async function renderInPieces(report: Report, format: Format, view: View): Promise<Iterable<string>> {
  return RENDERERS[format](report, view)
}

export async function render(report: Report, format: Format, view: View): Promise<string> {
  return [...(await renderInPieces(report, format, view))].join('')
}
