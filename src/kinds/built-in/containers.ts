import {booleanAt, numberAt, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {reasonFrom} from '../../model/verdict.js'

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

function endingOf(terminated: Fields): string {
  const code = numberAt(terminated, 'exitCode') ?? 0
  const reason = textAt(terminated, 'reason')
  if (reason === 'OOMKilled') return `ran out of memory (OOMKilled, exit code ${code})`
  // After a run of its own, a container's message may be the tail of its log, which only --logs may show.
  const detail = reason !== 'Error' && reason !== 'Completed' && (textAt(terminated, 'message') ?? reason)
  return `exited with code ${code}${detail ? `: ${detail}` : ''}`
}

function whyWaiting(named: string, image: string, waiting: Fields, last: Fields | undefined): Diagnosis {
  const reason = reasonFrom(textAt(waiting, 'reason'), 'ContainerCreating')
  const detail = textAt(waiting, 'message')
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

function diagnose(pod: KubeObject, status: Fields, spec: Fields | undefined, isInit: boolean): Diagnosis | undefined {
  const isSidecar = isInit && textAt(spec, 'restartPolicy') === 'Always'
  const named = `${isSidecar ? 'sidecar ' : isInit ? 'init ' : ''}container ${textAt(status, 'name') ?? ''}`
  const last = recordAt(status, 'lastState.terminated')
  const waiting = recordAt(status, 'state.waiting')
  if (waiting) return whyWaiting(named, textAt(spec, 'image') ?? textAt(status, 'image') ?? 'its image', waiting, last)

  const terminated = recordAt(status, 'state.terminated')
  if (terminated) {
    const podHasEnded = textAt(pod, 'status.phase') === 'Failed'
    const policy = podHasEnded ? 'Never' : isSidecar ? 'Always' : (textAt(pod, 'spec.restartPolicy') ?? 'Always')
    const mayFinish = policy !== 'Always' || (isInit && !isSidecar)
    // Sidecars are killed when their pod ends, so how they exit then says nothing.
    if ((mayFinish && !numberAt(terminated, 'exitCode')) || (podHasEnded && isSidecar)) return undefined
    // Between two back-offs a crash loop shows as terminated. It is one fault, so it keeps one wording.
    if (policy !== 'Never' && numberAt(status, 'restartCount')) {
      return {...whyWaiting(named, '', {reason: 'CrashLoopBackOff'}, terminated), log: 'current'}
    }
    const reason = reasonFrom(textAt(terminated, 'reason'), 'Error')
    return {sort: 'crash', reason, message: `${named} ${endingOf(terminated)}`, log: 'current'}
  }

  if (booleanAt(status, 'ready')) return undefined
  const restarted = last ? `; before its restart it ${endingOf(last)}` : ''
  const log = last && 'previous'
  if (isInit && !isSidecar) {
    return {sort: 'unready', reason: 'Initializing', message: `${named} is still running${restarted}`, log}
  }
  const probe = booleanAt(status, 'started') === false && spec?.startupProbe ? 'startup' : 'readiness'
  const lack = spec?.[`${probe}Probe`] ? `has not passed its ${probe} probe` : 'is not ready'
  return {sort: 'unready', reason: 'ContainersNotReady', message: `${named} runs but ${lack}${restarted}`, log}
}

function troublesAmong(pod: KubeObject, isInit: boolean): ContainerTrouble[] {
  const specs = recordsAt(pod, isInit ? 'spec.initContainers' : 'spec.containers')
  return recordsAt(pod, isInit ? 'status.initContainerStatuses' : 'status.containerStatuses').flatMap((status) => {
    const container = textAt(status, 'name') ?? ''
    const spec = specs.find(({name}) => name === container)
    const diagnosis = diagnose(pod, status, spec, isInit)
    return diagnosis ? {container, isInit, restarts: numberAt(status, 'restartCount') ?? 0, ...diagnosis} : []
  })
}

// An object never changes, and a stuck pod is asked about several times in every pass.
const diagnosed = new WeakMap<KubeObject, readonly ContainerTrouble[]>()

/** The containers at fault, or else the first that is not ready. The others only wait their turn. */
export function containerTroubles(pod: KubeObject): readonly ContainerTrouble[] {
  const known = diagnosed.get(pod)
  if (known) return known
  const all = [...troublesAmong(pod, true), ...troublesAmong(pod, false)]
  const troubles = all.some(isFault) ? all.filter(isFault) : all.slice(0, 1)
  if (troubles.length > 0) diagnosed.set(pod, troubles)
  return troubles
}
