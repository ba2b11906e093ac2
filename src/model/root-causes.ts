import {blocks, type Finding} from './finding.js'

/** A finding, with the other cluster that it or one above it was seen in. */
export interface PlacedFinding {
  found: Finding
  cluster?: string
}

/** The deepest findings that block under one that blocks: what a person should fix. */
export function rootCausesOf(found: Finding, inherited?: string): PlacedFinding[] {
  const cluster = found.cluster ?? inherited
  const deeper = [...found.parts, ...found.causes].filter(blocks)
  return deeper.length > 0 ? deeper.flatMap((child) => rootCausesOf(child, cluster)) : [{found, cluster}]
}
