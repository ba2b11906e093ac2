import type {Exclusion, InspectOptions} from '../../kinds/kind.js'
import {lookFor} from '../../kinds/look.js'
import {orUnknown} from '../../model/finding.js'
import {refOf} from '../../model/object.js'
import type {Probe} from '../../model/probe.js'
import {listingBy, type Reader} from '../../model/reader.js'
import {apiServicesCheck} from './api-services.js'
import {apiCheck} from './api.js'
import {takeCensus, type Census} from './census.js'
import type {ClusterCheck, ClusterLook} from './check.js'
import {controlPlaneCheck} from './control-plane.js'
import {criticalPodsCheck} from './critical-pods.js'
import {withAdvice} from './faults.js'
import {nodeGroupsCheck} from './node-groups.js'
import {nodesCheck} from './nodes.js'
import type {CheckId, ClusterOptions} from './options.js'
import {webhooksCheck} from './webhooks.js'

const CHECKS: Readonly<Record<CheckId, {title: string; run: ClusterCheck}>> = {
  api: {title: 'API', run: apiCheck},
  nodes: {title: 'Nodes', run: nodesCheck},
  'node-groups': {title: 'Node groups', run: nodeGroupsCheck},
  'control-plane': {title: 'Control plane', run: controlPlaneCheck},
  'critical-pods': {title: 'Critical pods', run: criticalPodsCheck},
  apiservices: {title: 'APIServices', run: apiServicesCheck},
  webhooks: {title: 'Webhooks', run: (_, look) => webhooksCheck(look)},
}

/** The checks find their subjects in lists. What one of those refers to by name is still there. */
function hiding(exclusion: Exclusion, read: Reader): Reader {
  return listingBy(read, async (query) => {
    const objects = await read.list(query)
    if (objects === 'not-served' || query.name || query.labels) return objects
    return objects.filter((object) => !exclusion.has(refOf(object)) && !exclusion.owns(object))
  })
}

/** The cluster as a whole: a finding for each check, all run side by side. */
export function clusterProbe(wanted: ClusterOptions, inspecting: InspectOptions): Probe {
  return async (pass) => {
    const exclusion = await inspecting.exclusionIn?.(pass.read)
    let census: Promise<Census> | undefined
    const look: ClusterLook = {
      ...lookFor(exclusion ? {...pass, read: hiding(exclusion, pass.read)} : pass, inspecting),
      wanted,
      census: () => (census ??= takeCensus(look, wanted)),
    }
    const findings = await Promise.all(
      wanted.checks.map((id) => {
        const subject = {id, title: CHECKS[id].title}
        return orUnknown(subject, () => CHECKS[id].run(subject, look))
      }),
    )
    // If no check could run, nothing was seen ready.
    if (findings.every(({advisory}) => advisory)) {
      return findings.map((found) => ({...found, advisory: false}))
    }
    return withAdvice(findings)
  }
}
