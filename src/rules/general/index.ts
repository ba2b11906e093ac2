import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
import {isBuiltIn} from '../built-in-groups.js'
import {verdictOf, weigh} from './evidence.js'
import {paused} from './pause.js'
import {evidenceIn, scopeOf} from './status.js'

/** What the cluster says about a custom kind. */
export interface Definition {
  hasStatus: boolean
}

export function readStatus(object: KubeObject, _now: number, definition?: Definition): Verdict {
  if (isBuiltIn(object)) return ready('Exists', 'exists')
  const status = recordAt(object, 'status')
  if (!status) {
    return definition?.hasStatus === false ? ready('Exists', 'exists') : pending('NoStatus', 'has no status yet')
  }
  const found = weigh(evidenceIn(scopeOf(object, status)))
  return paused(object) ?? (found ? verdictOf(found) : unknown('UnrecognisedStatus', ''))
}
