import {recordAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {HNC} from './conditions.js'

const DECIMAL = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E']
const BINARY = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei']

/** The same for equal quantities: the status has `500m` where the spec may have `0.5`. */
function amountOf(quantity: unknown): string {
  const [, digits, suffix = ''] = /^(.*?)([a-zA-Z]*)$/.exec(String(quantity)) ?? []
  const scale = BINARY.includes(suffix) ? 1024 ** BINARY.indexOf(suffix) : 1000 ** (DECIMAL.indexOf(suffix) - 3)
  return (Number(digits) * scale).toPrecision(12)
}

// HNC copies the limits to the status as it begins to enforce them.
// https://github.com/kubernetes-sigs/hierarchical-namespaces/blob/edf6ade7/internal/hrq/hrqreconciler.go
function judgeQuota(quota: KubeObject): Verdict {
  const wanted = recordAt(quota, 'spec.hard') ?? {}
  const enforced = recordAt(quota, 'status.hard') ?? {}
  const names = Object.keys({...wanted, ...enforced})
  const unapplied = names.filter((name) => amountOf(wanted[name]) !== amountOf(enforced[name]))
  if (unapplied.length === 0) return ready('Enforced', `${counted(names.length, 'limit')} enforced`)
  if (!recordAt(quota, 'status.hard')) {
    return pending('NoStatus', 'HNC has not reported on it yet; does it run with --enable-hrq?', {fact: 'noStatus'})
  }
  return pending('LimitsNotApplied', `HNC has not yet applied the limit on ${listed(unapplied)}`)
}

export const quotaKind: Kind = {match: `HierarchicalResourceQuota.${HNC}`, judge: judgeQuota}
