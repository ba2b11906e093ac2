import {nameOf, readContent} from './content.js'
import type {Document} from './document.js'
import {parseLeadingJson} from './json.js'
import {textOf} from './text.js'

/** The documents of any input file, in JSON or YAML, less the empty ones. An empty file has none. */
export async function parseDocuments(content: string | Uint8Array, name: string): Promise<Document[]> {
  const {documents, rest, restLine} = parseLeadingJson(textOf(content, name), name)
  if (!/\S/.test(rest)) return documents
  const {parseYaml} = await import('./yaml.js')
  return documents.concat(parseYaml(rest, name, restLine))
}

/** `-` is standard input. */
export async function readDocuments(path: string, signal?: AbortSignal): Promise<Document[]> {
  return parseDocuments(await readContent(path, signal), nameOf(path))
}
