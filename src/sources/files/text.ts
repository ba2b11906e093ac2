import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js'

import {UsageError} from '../../model/errors.js'
import {countLineBreaks, errorAt} from './document.js'

function decode(bytes: Uint8Array, name: string): string {
  const [first, second] = bytes
  if (first === 0x1f && second === 0x8b) throw new UsageError(`${name} is compressed; unpack it first, as with gunzip`)
  // The library goes by the byte order mark. Without one, UTF-16 shows in the zero half of its first character.
  return legacyHookDecode(bytes, first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : 'utf-8')
}

/** UTF-8 or UTF-16 as text, without byte order marks: `cat` leaves one wherever a file began. */
export function textOf(content: string | Uint8Array, name: string): string {
  const text = typeof content === 'string' ? content : decode(content, name)
  const zero = text.indexOf('\0')
  if (zero >= 0) throw errorAt(name, 1 + countLineBreaks(text, 0, zero), 'this is not UTF-8 or UTF-16 text')
  return text.includes('\uFEFF') ? text.replace(/(?<=^|[}\]])\uFEFF+/gm, '') : text
}
