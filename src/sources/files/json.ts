import {countLineBreaks, errorAt, MOST_DEPTH, TOO_DEEP, type Document} from './document.js'

const [QUOTE, BACKSLASH, SLASH, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Buffer.from('"\\/{}[]')

// YAML's flow style begins with a bracket too, but seldom with a quoted key.
const JSON_START = /\s*(?=(?:\[\s*)*\{\s*["}]|\[\s*[[\]])/y

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
  return text.length
}

interface Scan {
  at: number
  problem?: string
}

/** Follows brackets to the end of the value at `start`, or to where its nth object or array opens. */
function scan(text: string, start: number, nth = Infinity): Scan {
  let depth = 0
  let opened = 0
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = closingQuote(text, at)
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (opened++ === nth) return {at}
      if (++depth > MOST_DEPTH) return {at, problem: TOO_DEEP}
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (--depth === 0) return {at: at + 1}
    } else if (code === SLASH && /^[\s,{[]\/[/*]/.test(text.slice(at - 1, at + 2))) {
      // As YAML, the comment would silently become part of the next key.
      return {at, problem: 'JSON cannot hold comments; remove this one'}
    }
  }
  return {
    at: text.trimEnd().length,
    problem: 'the JSON ends early; is the file cut short, or a quote or bracket missing?',
  }
}

/** How many objects and arrays open before the node does. */
function ordinalOf(node: unknown, root: unknown): number {
  let ordinal = 0
  const reaches = (value: unknown): boolean => {
    if (value === node) return true
    if (typeof value !== 'object' || value === null) return false
    ordinal++
    return Object.values(value).some(reaches)
  }
  return reaches(root) ? ordinal : 0
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    // Its message quotes the text and may lack a position. The YAML parser reads it, or finds the line.
    return undefined
  }
}

/** The JSON values that the text begins with, and the rest of it with the line on which that begins. */
export function parseLeadingJson(text: string, name: string): {documents: Document[]; rest: string; restLine: number} {
  const documents: Document[] = []
  let offset = 0
  let restLine = 1
  for (JSON_START.lastIndex = 0; JSON_START.test(text); JSON_START.lastIndex = offset) {
    const start = JSON_START.lastIndex
    const line = restLine + countLineBreaks(text, offset, start)
    const lineAt = (at: number): number => line + countLineBreaks(text, start, at)
    const {at: end, problem} = scan(text, start)
    if (problem) throw errorAt(name, lineAt(end), problem)
    const value = parsed(text.slice(start, end))
    if (value === undefined) break
    documents.push({value, line, lineOf: (node) => lineAt(scan(text, start, ordinalOf(node, value)).at)})
    offset = end
    restLine = lineAt(end)
  }
  return {documents, rest: text.slice(offset), restLine}
}
