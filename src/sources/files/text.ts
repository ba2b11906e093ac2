import {UsageError} from '../../model/errors.js'
import {countLineBreaks, errorAt} from './document.js'

// Without a byte order mark, UTF-16 shows in the zero half of its first character, which is ASCII.
function decode(bytes: Buffer, name: string): string {
  const [first, second] = bytes
  if (first === 0x1f && second === 0x8b) throw new UsageError(`${name} is compressed; unpack it first, as with gunzip`)
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0)
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0)
  if (!bigEndian && !littleEndian) return bytes.toString('utf8')
  const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2))
  return (bigEndian ? Buffer.from(pairs).swap16() : pairs).toString('utf16le')
}

/** UTF-8 or UTF-16 as text, without byte order marks: `cat` leaves one wherever a file began. */
export function textOf(content: string | Uint8Array, name: string): string {
  const text =
    typeof content === 'string'
      ? content
      : decode(Buffer.from(content.buffer, content.byteOffset, content.length), name)
  const zero = text.indexOf('\0')
  if (zero >= 0) throw errorAt(name, 1 + countLineBreaks(text, 0, zero), 'this is not UTF-8 or UTF-16 text')
  return text.includes('\uFEFF') ? text.replace(/(?<=^|[}\]])\uFEFF+/gm, '') : text
}
