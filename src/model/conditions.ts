import {numberAt, recordsAt, textAt, type Fields} from './fields.js'

export interface Condition {
  type: string
  status: 'True' | 'False' | 'Unknown'
  reason?: string
  message?: string
  severity?: string
  since?: string
  observedGeneration?: number
}

// Some operators write the status as a boolean, or in lower case.
function statusOf({status}: Fields): Condition['status'] {
  const word = typeof status === 'string' || typeof status === 'boolean' ? String(status).toLowerCase() : ''
  if (word === 'true') return 'True'
  return word === 'false' ? 'False' : 'Unknown'
}

function conditionFrom(entry: Fields, type: string): Condition {
  return {
    type,
    status: statusOf(entry),
    reason: textAt(entry, 'reason'),
    message: textAt(entry, 'message'),
    severity: textAt(entry, 'severity'),
    since: textAt(entry, 'lastTransitionTime'),
    observedGeneration: numberAt(entry, 'observedGeneration'),
  }
}

export function conditionsOf(root: unknown, path = 'status.conditions'): Condition[] {
  return recordsAt(root, path).flatMap((entry) => {
    const type = textAt(entry, 'type')
    return type ? conditionFrom(entry, type) : []
  })
}

export function conditionOf(root: unknown, type: string, path = 'status.conditions'): Condition | undefined {
  const entry = recordsAt(root, path).findLast((each) => each.type === type)
  return entry && conditionFrom(entry, type)
}
