import type {Blocker, Report} from '../../model/report.js'
import {firstOf} from '../grouping.js'
import {oneLine} from '../plain-text.js'
import {paint, type Tone} from '../text/colour.js'
import {wrap} from '../text/wrap.js'
import type {View} from '../view.js'
import {closingSentence, describeBlocker, lastSeenSentence, namerFor, verdictOf} from '../wording.js'

interface Paragraph {
  text: string
  /** In front of the first line, and of each further one. */
  indent?: readonly [string, string]
  /** Opening words to colour. */
  lead?: {words: string; tone: Tone}
  /** A shell command, which must still run after it is wrapped. */
  command?: boolean
}

/** A heading and its entries. */
export type BlockerList = readonly [heading: string, entries: readonly Blocker[]]

const SHELL_WORD = /(?:'[^']*'|\\.|[^ '\\])+/g

function wrapCommand(command: string, width: number): string[] {
  if (command.length <= width) return [command]
  const lines: string[] = []
  for (const word of command.match(SHELL_WORD) ?? []) {
    const last = lines.at(-1)
    if (last && `${last} ${word} \\`.length <= width) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines.map((line, index) => (index < lines.length - 1 ? `${line} \\` : line))
}

function sectionParagraphs(
  [heading, entries]: BlockerList,
  report: Report,
  view: View,
  said: Set<string>,
): Paragraph[] {
  if (entries.length === 0) return []
  const nameOf = namerFor(report)
  const isNew = (text: string): boolean => text !== '' && !said.has(text) && Boolean(said.add(text))
  const {shown, rest} = firstOf(entries, view.grouping)
  const paragraphs: Paragraph[] = [{text: `${heading}:`, lead: {words: `${heading}:`, tone: 'heading'}}]
  for (const entry of shown) {
    const logs = (entry.logs ?? []).join('\n')
    const hint = oneLine(entry.hint ?? '')
    paragraphs.push({text: describeBlocker(entry, nameOf), indent: ['- ', '  ']})
    if (isNew(logs)) paragraphs.push({text: logs.replaceAll('\t', '    '), indent: ['    | ', '    | ']})
    if (isNew(hint)) paragraphs.push({text: hint, indent: ['  Next: ', '        '], command: true})
  }
  if (rest) paragraphs.push({text: rest, indent: ['- ', '  ']})
  return [...paragraphs, {text: ''}]
}

/** What follows the rows: lists of advisories and blockers, and last the answer. */
export function drawEnding(report: Report, sections: readonly BlockerList[], view: View): string {
  const said = new Set<string>()
  const paragraphs = sections.flatMap((section) => sectionParagraphs(section, report, view, said))
  if (report.lastObservation) paragraphs.push({text: lastSeenSentence(report)})
  paragraphs.push({text: closingSentence(report), lead: {words: verdictOf(report), tone: report.state}})

  const lines = paragraphs.flatMap(({text, indent: [first, rest] = ['', ''], lead, command}) => {
    const room = (view.width ?? Infinity) - first.length
    return (command ? wrapCommand(text, room) : wrap(text, room)).map((line, index) => {
      if (index > 0) return rest + line
      return first + (lead ? line.replace(lead.words, paint(lead.words, lead.tone, view)) : line)
    })
  })
  return lines.map((line) => line.trimEnd()).join('\n')
}

/** Puts a blank line between blocks of text. */
export function page(blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
