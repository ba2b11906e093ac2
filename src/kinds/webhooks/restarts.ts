import {booleanAt, numberAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

export interface Restarts {
  container: string
  /** `planned`: a single exit with code 0, by which operators such as HNC load the certificate they have just made. */
  pattern: 'planned' | 'crash-loop'
}

/** How a webhook server's unready container has been restarting, if it has. */
export function restartsOf(pod: KubeObject): Restarts | undefined {
  const found = recordsAt(pod, 'status.containerStatuses').flatMap((status): Restarts[] => {
    const container = textAt(status, 'name')
    if (!container || booleanAt(status, 'ready')) return []
    const count = numberAt(status, 'restartCount') ?? 0
    const exitCode = numberAt(status, 'state.terminated.exitCode') ?? numberAt(status, 'lastState.terminated.exitCode')
    if (count <= 1 && exitCode === 0) return [{container, pattern: 'planned'}]
    const loops = count > 1 || textAt(status, 'state.waiting.reason') === 'CrashLoopBackOff'
    return loops ? [{container, pattern: 'crash-loop'}] : []
  })
  return found.find(({pattern}) => pattern === 'crash-loop') ?? found[0]
}
