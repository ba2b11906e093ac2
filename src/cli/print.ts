/**
 * Resolves once a slow reader has taken the text and all before it, or has gone. The process may exit only then.
 * Waiting on an empty write would not do: Bun calls that back at once.
 */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<unknown> {
  return new Promise((resolve) => stream.write(text, resolve))
}
