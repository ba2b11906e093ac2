/** `*` in the pattern stands for any text. Each piece is searched for once, so no pattern can be slow. */
export function fitsWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes('*')) return text === pattern
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop() ?? ''
  let at = text.startsWith(first) ? first.length : Infinity
  for (const piece of middle) at = text.includes(piece, at) ? text.indexOf(piece, at) + piece.length : Infinity
  return text.endsWith(last) && at <= text.length - last.length
}
