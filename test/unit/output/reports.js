// Builds reports for the renderers' tests.

import {displayOf} from '../../../src/kinds/registry.ts'

export const NOW = Date.parse('2026-01-01T00:04:00Z')
export const VIEW = {colour: false, grouping: true, echo: false, now: NOW, displayOf}

/** A title such as `Pod/a` is an object in `shop`; any other is a named check. */
export function found(title, state = 'ready', {namespace = 'shop', ...fields} = {}) {
  const [kind, name] = title.split('/')
  const ref = name ? {apiVersion: 'v1', kind, name, ...(namespace && {namespace})} : undefined
  const reason = state === 'ready' ? 'Fine' : 'Stuck'
  const id = name ? `${kind}/${namespace}/${name}` : title
  return {id, title, ref, state, reason, message: '', advisory: false, parts: [], causes: [], ...fields}
}

export function blocker({id, title, ref, state, reason, message, hint, logs}, fields) {
  return {id, title, ref, state, reason, message, hint, logs, count: 1, targets: [id], ...fields}
}

export function many(count, make) {
  return Array.from({length: count}, (_, index) => make(index))
}

export function reportOf(findings, fields) {
  const summary = {ready: 0, pending: 0, failed: 0, missing: 0, unknown: 0}
  for (const {state} of findings) summary[state]++
  const state = findings.find((finding) => finding.state !== 'ready')?.state ?? 'ready'
  const ready = state === 'ready'
  return {
    ...{schemaVersion: 1, command: 'wait', context: 'prod', ready, state, outcome: ready ? 'met' : 'unmet'},
    ...{elapsedSeconds: 1, message: 'the answer', summary, blockers: [], advisories: [], findings, ...fields},
  }
}

export function progressOf(findings, fields) {
  return {...reportOf(findings), outcome: undefined, timeoutSeconds: 300, ...fields}
}

/** A Deployment whose two Pods crash. */
export function crashingReport() {
  const since = '2026-01-01T00:00:00Z'
  const crash = {since, reason: 'CrashLoopBackOff', message: 'container app exits with code 7', logs: ['no database']}
  const pods = ['a', 'b'].map((name) =>
    found(`Pod/${name}`, 'pending', {...crash, hint: `kubectl logs ${name} -n shop`}),
  )
  const replicaSet = found('ReplicaSet/web-1', 'pending', {since, reason: 'ScalingUp', causes: pods})
  const web = found('Deployment/web', 'pending', {
    since,
    reason: 'RollingOut',
    message: '0 of 2 available',
    causes: [replicaSet],
  })
  return reportOf([web, found('Service/web')], {
    outcome: 'timeout',
    elapsedSeconds: 300,
    message: 'Deployment/web: container app exits with code 7',
    blockers: [blocker(pods[0], {count: 2, others: ['Pod/b'], targets: [web.id]})],
  })
}

/** The cells of each line, with the padding between them reduced to a bar. */
export function cellsOf(text) {
  return text.split('\n').map((line) => line.replace(/(?<=[^ │]) {2,}/g, '|'))
}
