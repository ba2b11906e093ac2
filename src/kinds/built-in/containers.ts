import {conditionOf} from '../../model/conditions.js'
import {asList, asNumber, asText} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {reasonFrom} from '../../model/verdict.js'
import type {Container, ContainerEnd, ContainerStatus, Pod} from './types.js'

/** Why one container keeps its pod from being ready. */
export interface ContainerTrouble {
  container: string
  isInit: boolean
  /** `crash`, `pull` and `config` are faults. A container that is `creating` has not run yet; an `unready` one has. */
  sort: 'crash' | 'pull' | 'config' | 'creating' | 'unready'
  reason: string
  /** The same for all pods with this trouble: it holds no pod name, count or time. */
  message: string
  restarts: number
  /** Which run's log tells of a crash. */
  log?: 'current' | 'previous'
}

type Diagnosis = Pick<ContainerTrouble, 'sort' | 'reason' | 'message' | 'log'>

const PULL_ERRORS = /^(ErrImage|ImagePull|InvalidImageName|ImageInspectError|RegistryUnavailable|SignatureValidation)/
const STILL_CREATING = new Set(['ContainerCreating', 'PodInitializing'])
// The layers that the kubelet and the runtime wrap around a registry's answer.
const PULL_WRAPPING =
  /^(?:(?:Back-off pulling image|failed to (?:pull(?: and unpack)? image|resolve reference)) "[^"]*"(?:: |$)|ErrImagePull: |rpc error: code = \w+ desc = )+/i

export function isFault({sort}: ContainerTrouble): boolean {
  return sort === 'crash' || sort === 'pull' || sort === 'config'
}

/** The registry's own answer, if the text has one. */
export function pullDetail(text: string | undefined): string {
  return (text ?? '').replace(PULL_WRAPPING, '')
}

export function endingOf(terminated: ContainerEnd): string {
  const code = asNumber(terminated.exitCode) ?? 0
  const reason = asText(terminated.reason)
  if (reason === 'OOMKilled') return `ran out of memory (OOMKilled, exit code ${code})`
  // After a run of its own, a container's message may be the tail of its log, which only --logs may show.
  const detail = reason !== 'Error' && reason !== 'Completed' && (asText(terminated.message) ?? reason)
  return `exited with code ${code}${detail ? `: ${detail}` : ''}`
}

function whyWaiting(
  named: string,
  image: string,
  waiting: {reason?: string; message?: string},
  last: ContainerEnd | undefined,
): Diagnosis {
  const reason = reasonFrom(asText(waiting.reason), 'ContainerCreating')
  const detail = asText(waiting.message)
  if (reason === 'CrashLoopBackOff') {
    const message = `${named} keeps crashing${last ? `: it ${endingOf(last)}` : ''}`
    return {sort: 'crash', reason, message, log: 'previous'}
  }
  if (PULL_ERRORS.test(reason)) {
    const answer = pullDetail(detail)
    return {sort: 'pull', reason, message: `${named} cannot pull ${image}${answer && `: ${answer}`}`}
  }
  if (STILL_CREATING.has(reason)) return {sort: 'creating', reason, message: `${named} has not started yet`}
  return {sort: 'config', reason, message: `${named} cannot start: ${detail ?? reason}`}
}

function diagnose(
  pod: Pod,
  status: ContainerStatus,
  spec: Container | undefined,
  isInit: boolean,
): Diagnosis | undefined {
  const isSidecar = isInit && spec?.restartPolicy === 'Always'
  const named = `${isSidecar ? 'sidecar ' : isInit ? 'init ' : ''}container ${asText(status.name) ?? ''}`
  const last = status.lastState?.terminated
  const waiting = status.state?.waiting
  if (waiting) return whyWaiting(named, asText(spec?.image) ?? asText(status.image) ?? 'its image', waiting, last)

  const terminated = status.state?.terminated
  if (terminated) {
    const podHasEnded = pod.status?.phase === 'Failed'
    const policy = podHasEnded ? 'Never' : (asText(spec?.restartPolicy) ?? asText(pod.spec?.restartPolicy) ?? 'Always')
    const mayFinish = policy !== 'Always' || (isInit && !isSidecar)
    // Sidecars are killed when their pod ends, so how they exit then says nothing.
    if ((mayFinish && !asNumber(terminated.exitCode)) || (podHasEnded && isSidecar)) return undefined
    // Between two back-offs a crash loop shows as terminated. It is one fault, so it keeps one wording.
    if (policy !== 'Never' && asNumber(status.restartCount)) {
      return {...whyWaiting(named, '', {reason: 'CrashLoopBackOff'}, terminated), log: 'current'}
    }
    const reason = reasonFrom(asText(terminated.reason), 'Error')
    return {sort: 'crash', reason, message: `${named} ${endingOf(terminated)}`, log: 'current'}
  }

  if (status.ready === true) return undefined
  const restarted = last ? `; before its restart it ${endingOf(last)}` : ''
  const log = last && 'previous'
  if (isInit && !isSidecar) {
    return {sort: 'unready', reason: 'Initializing', message: `${named} is still running${restarted}`, log}
  }
  const probe = status.started === false && spec?.startupProbe ? 'startup' : 'readiness'
  const lack = spec?.[`${probe}Probe`] ? `has not passed its ${probe} probe` : 'is not ready'
  return {sort: 'unready', reason: 'ContainersNotReady', message: `${named} runs but ${lack}${restarted}`, log}
}

/**
 * Once a pod runs, the kubelet counts it as initialized whatever the statuses of its init containers say, and they can
 * go stale. https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/status/generate.go
 */
function isPastInit(pod: Pod): boolean {
  if (conditionOf(pod, 'Ready')?.status === 'True') return true
  const runs = asList(pod.status?.containerStatuses).some(({state}) => state?.running)
  return runs && conditionOf(pod, 'Initialized')?.status === 'True'
}

function troublesAmong(pod: Pod, isInit: boolean): ContainerTrouble[] {
  const specs = asList(isInit ? pod.spec?.initContainers : pod.spec?.containers)
  return asList(isInit ? pod.status?.initContainerStatuses : pod.status?.containerStatuses).flatMap((status) => {
    const container = asText(status.name) ?? ''
    const spec = specs.find(({name}) => name === container)
    if (isInit && spec?.restartPolicy !== 'Always' && isPastInit(pod)) return []
    const diagnosis = diagnose(pod, status, spec, isInit)
    return diagnosis ? {container, isInit, restarts: asNumber(status.restartCount) ?? 0, ...diagnosis} : []
  })
}

// An object never changes, and a stuck pod is asked about several times in every pass.
const diagnosed = new WeakMap<KubeObject, readonly ContainerTrouble[]>()

/** The containers at fault, or else the first that is not ready. The others only wait their turn. */
export function containerTroubles(pod: Pod): readonly ContainerTrouble[] {
  const known = diagnosed.get(pod)
  if (known) return known
  const all = [...troublesAmong(pod, true), ...troublesAmong(pod, false)]
  const troubles = all.some(isFault) ? all.filter(isFault) : all.slice(0, 1)
  if (troubles.length > 0) diagnosed.set(pod, troubles)
  return troubles
}

export function hasFinished(pod: Pod): boolean {
  const phase = asText(pod.status?.phase)
  return phase === 'Succeeded' || phase === 'Failed'
}
