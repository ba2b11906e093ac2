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

function asDetail(found: Finding): Finding {
  const parts = found.parts.filter(({advisory}) => !advisory).map(asDetail)
  return {...found, advisory: false, parts, causes: found.causes.map(asDetail)}
}

function withDetailsOnly(found: Finding): Finding {
  if (found.parts.length === 0 && found.causes.length === 0) return found
  return {...found, parts: found.parts.map(withDetailsOnly), causes: found.causes.map(asDetail)}
}

function passesStrict({state, parts}: Finding): boolean {
  return state === 'ready' && parts.every(passesStrict)
}

/**
 * An advisory promises to block under `--strict`, and only parts can. So under a target that would pass, what explaining
 * has added, such as an evicted pod or a Job that is running, is shown as it is and not as an advisory.
 */
export function withoutIdleAdvisories(target: Finding): Finding {
  return passesStrict(target) ? withDetailsOnly(target) : target
}
