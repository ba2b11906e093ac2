/** Every finding of a tree, parents first. */
export function allFindings(findings) {
  return findings.flatMap((found) => [found, ...allFindings([...found.parts, ...found.causes])])
}

export function reasonsOf(findings) {
  return findings.map(({reason}) => reason)
}
