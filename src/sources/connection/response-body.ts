/** Just under the longest string that V8 can hold. */
const MOST_BYTES = 500 * 2 ** 20

export async function readBody(chunks: AsyncIterable<Buffer>, encoding: string | undefined): Promise<string> {
  const parts: Buffer[] = []
  let size = 0
  for await (const chunk of chunks) {
    parts.push(chunk)
    size += chunk.length
    if (size > MOST_BYTES) throw Object.assign(new Error('it is over 500 MiB'), {code: 'ERR_BUFFER_TOO_LARGE'})
  }
  const bytes = Buffer.concat(parts, size)
  if (encoding !== 'gzip' || size === 0) return bytes.toString()
  const {gunzipSync} = await import('node:zlib')
  return gunzipSync(bytes, {maxOutputLength: MOST_BYTES, chunkSize: 2 ** 18}).toString()
}
