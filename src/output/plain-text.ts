/* eslint-disable no-control-regex -- finding control characters is this file's job */

const PRINTABLE_ASCII = /^[ -~]*$/

// ECMA-48 in its 7-bit and 8-bit forms. A control string that never ends loses only its opener, so it hides no text.
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/
const CONTROL_STRING = /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90-\x9f\n]*(?:\x07|\x1b\\|\x9c)/
const SHORT_ESCAPE = /\x1b[ -/]*[0-~]/
const ESCAPES = new RegExp([CONTROL_SEQUENCE, CONTROL_STRING, SHORT_ESCAPE].map(({source}) => source).join('|'), 'g')

const LINE_BREAKS = /\r\n?|[\v\f\x85\u2028\u2029]/g
// Controls but for tab and newline; marks that reorder text; and what XML 1.0 and UTF-8 cannot hold.
const UNPRINTABLE = /[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu

function isPrintableAscii(text: string): boolean {
  return PRINTABLE_ASCII.test(text)
}

/** The text without anything that a terminal would act on. Tabs and newlines stay. */
export function plainText(text: string): string {
  if (isPrintableAscii(text)) return text
  return text.replace(ESCAPES, '').replace(LINE_BREAKS, '\n').replace(UNPRINTABLE, '')
}

/** A copy of JSON-like data with `plainText` applied to every string, and undefined fields left out. */
export function plainData<Data>(data: Data): Data {
  if (typeof data === 'string') return plainText(data) as Data
  if (Array.isArray(data)) return data.map(plainData) as Data
  if (typeof data !== 'object' || data === null) return data
  const copy: Partial<Data> = {}
  for (const key in data) if (data[key] !== undefined) copy[key] = plainData(data[key])
  return copy as Data
}

export function oneLine(text: string): string {
  return text.replace(/[ \t\n]+/g, ' ').trim()
}
