// EKSAddonsConfigured says only that CAPA's calls to EKS succeeded. What came of them is in `status.addons`.
// https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/2cf09d78/pkg/cloud/services/eks/addons.go

import {recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Advisory, type Verdict} from '../../model/verdict.js'
import {withDetail} from '../cluster-api/conditions.js'

function describeAddon(addon: Fields): string {
  const issues = recordsAt(addon, 'issues').flatMap((issue) => textAt(issue, 'message') ?? textAt(issue, 'code') ?? [])
  return withDetail(`add-on ${textAt(addon, 'name')} is ${textAt(addon, 'status')}`, issues.join('; '))
}

/** `pending` while an add-on that the spec asks for is changing, has failed, or is at another version. */
export function unsettledAddon(controlPlane: KubeObject): Verdict | undefined {
  const installed = recordsAt(controlPlane, 'status.addons')
  for (const wanted of recordsAt(controlPlane, 'spec.addons')) {
    const addon = installed.find(({name}) => name === wanted.name)
    if (!addon) continue
    if (/ING$|_FAILED$/.test(textAt(addon, 'status') ?? '')) return pending('AddonNotActive', describeAddon(addon))
    const [from, to] = [textAt(addon, 'version'), textAt(wanted, 'version')]
    if (from && to && from !== to)
      return pending('AddonNotActive', `add-on ${textAt(addon, 'name')} is at ${from}, not ${to}`)
  }
  return undefined
}

/** CoreDNS is degraded until Nodes join, and CAPA may not look again for minutes, so this does not block. */
export function degradedAddons(controlPlane: KubeObject): Advisory[] {
  const degraded = recordsAt(controlPlane, 'status.addons').filter(({status}) => status === 'DEGRADED')
  return degraded.length > 0 ? [{reason: 'AddonDegraded', message: degraded.map(describeAddon).join('; ')}] : []
}
