import type {Finding} from '../model/finding.js'
import type {Probe} from '../model/probe.js'
import {withParts} from '../model/roll-up.js'

function enforced(found: Finding): Finding {
  return withParts({...found, advisory: false, parts: []}, found.parts.map(enforced))
}

/** `--strict`: advisories gate like any other part. */
export function strictProbe(probe: Probe): Probe {
  return async (context) => (await probe(context)).map(enforced)
}
