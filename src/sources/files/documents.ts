import {tuneHeapFor} from '../heap-growth.js'
import {nameOf, readContent} from './content.js'
import {countLineBreaks, errorAt, type Document} from './document.js'
import {parseLeadingJson} from './json.js'
import {textOf} from './text.js'

// What Helm prints on stdout when it pulls a chart from a registry, with its note on a version that holds a +.
// https://github.com/helm/helm/blob/main/pkg/registry/client.go
const HELM_PULL =
  /^(?:Pulled: \S+|Digest: sha\d+:\w+|\S+ contains an underscore\.[^]{0,400}? from a registry\.)(?=\r?$)/gm
const DUMPED_LOGS = /^==== START logs for container /m

/** Keeps the line numbers. */
function withoutHelmPull(text: string): string {
  return /^(?:Pulled|Digest): /m.test(text) ? text.replace(HELM_PULL, (lines) => lines.replace(/.+/g, '')) : text
}

function refuseDump(text: string, name: string, firstLine: number): void {
  const at = text.search(DUMPED_LOGS)
  if (at < 0) return
  const problem =
    'kubectl cluster-info dump mixes logs with its objects; run it with --output-directory DIR, and give -R -f DIR'
  throw errorAt(name, firstLine + countLineBreaks(text, 0, at), problem)
}

/** The documents of any input file, in JSON or YAML, less the empty ones. An empty file has none. */
export async function parseDocuments(content: string | Uint8Array, name: string): Promise<Document[]> {
  await tuneHeapFor(content.length)
  const {documents, rest, restLine} = parseLeadingJson(textOf(content, name), name)
  if (!/\S/.test(rest)) return documents
  refuseDump(rest, name, restLine)
  const {parseYaml} = await import('./yaml.js')
  return documents.concat(parseYaml(withoutHelmPull(rest), name, restLine))
}

/** `-` is standard input. */
export async function readDocuments(path: string, signal?: AbortSignal): Promise<Document[]> {
  return parseDocuments(await readContent(path, signal), nameOf(path))
}
