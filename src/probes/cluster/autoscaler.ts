import {numberAt, recordsAt, textAt, timeAt} from '../../model/fields.js'
import type {Advisory} from '../../model/verdict.js'
import type {Role} from './roles.js'

/** A group as cluster-autoscaler reports it. */
export interface CloudGroup {
  /** The cloud's id, which is not the value of the nodes' label. */
  id: string
  role: Role
  target: number
  registered: number
  ready: number
  /** Why the cloud does not add machines. */
  trouble?: string
}

export interface AutoscalerStatus {
  groups: CloudGroup[]
  advisory?: Advisory
}

// It is rewritten every 10 s by default.
const FRESH_MS = 5 * 60_000
const UNUSED = "so the cloud's target sizes were not used"

/** The status has a time in Go's default format: `2026-01-02 03:04:05.678 +0000 UTC`. */
function goTime(text = ''): number | undefined {
  const time = Date.parse(text.replace(/^(\S+) (\S+) ([+-]\d\d)(\d\d).*/, '$1T$2$3:$4'))
  return Number.isNaN(time) ? undefined : time
}

function roleIn(id: string): Role {
  if (id.includes('.masters.')) return 'control-plane'
  return id.includes('.apiservers.') ? 'api-server' : 'worker'
}

/** `status` is the parsed YAML, and `lastUpdated` the ConfigMap's annotation. Only fresh groups are given. */
export function readAutoscalerStatus(status: unknown, lastUpdated: string | undefined, now: number): AutoscalerStatus {
  if (!textAt(status, 'autoscalerStatus') && recordsAt(status, 'nodeGroups').length === 0) {
    const message = `cluster-autoscaler's status is not the YAML of 1.30 and later, ${UNUSED}`
    return {groups: [], advisory: {reason: 'AutoscalerStatusUnreadable', message}}
  }
  const writtenAt = goTime(textAt(status, 'time')) ?? goTime(lastUpdated) ?? -Infinity
  const all = recordsAt(status, 'nodeGroups')
  const fresh = all.filter((group) => now - (timeAt(group, 'health.lastProbeTime') ?? writtenAt) <= FRESH_MS)
  const groups = fresh.flatMap((group) => {
    const id = textAt(group, 'name')
    if (!id) return []
    const backoff = textAt(group, 'scaleUp.backoffInfo.errorMessage') ?? textAt(group, 'scaleUp.backoffInfo.errorCode')
    return {
      id,
      role: roleIn(id),
      target: numberAt(group, 'health.cloudProviderTarget') ?? 0,
      registered: numberAt(group, 'health.nodeCounts.registered.total') ?? 0,
      ready: numberAt(group, 'health.nodeCounts.registered.ready') ?? 0,
      trouble: backoff && `scale-up is backing off: ${backoff}`,
    }
  })
  if (fresh.length === all.length) return {groups}
  const message = `cluster-autoscaler's status is stale, ${UNUSED}`
  return {groups, advisory: {reason: 'AutoscalerStatusStale', message}}
}

function isNamedBy(id: string, name: string): boolean {
  const isKops = id.startsWith(`${name}.`)
  const isEks = /^eks-(.+)-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.exec(id)?.[1] === name
  const isAks = /^aks-(.+)-\d+-vmss$/.exec(id)?.[1] === name
  const isGke = /(?:^|\/)gke(-.+)-[\da-f]{8}-grp$/.exec(id)?.[1]?.endsWith(`-${name}`) ?? false
  return id === name || isKops || isEks || isAks || isGke
}

/** Which of the known groups a cloud's id stands for. */
export function groupBehind(id: string, names: readonly string[]): string | undefined {
  return names.filter((name) => id.includes(name) && isNamedBy(id, name)).sort((a, b) => b.length - a.length)[0]
}
