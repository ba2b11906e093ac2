import {unlessForbidden} from '../../model/attempt.js'
import {clusterTime} from '../../model/cluster-time.js'
import {recordsAt, textsAt} from '../../model/fields.js'
import {advisoryOn, finding, objectFinding, subjectOf, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {pending} from '../../model/verdict.js'
import type {Look} from '../kind.js'
import {LEADER_LEASES, leaderLease} from '../leader-lease.js'
import {lists, type Read} from '../reads.js'
import type {Component} from './components.js'

// The controller and cainjector have no readiness probe, so their pods are Ready whether or not they work.
// https://github.com/cert-manager/cert-manager/blob/2d0d7f7f/cmd/controller/app/controller.go
const LEASE_NAMES: Partial<Record<Component, string>> = {
  controller: 'cert-manager-controller',
  cainjector: 'cert-manager-cainjector-leader-election',
}

interface Election {
  namespace: string
  /** False if the arguments are silent, or a configuration file may turn it off. */
  isCertain: boolean
}

function electionOf(deployment: KubeObject): Election | undefined {
  const words = recordsAt(deployment, 'spec.template.spec.containers').flatMap((container) => [
    ...textsAt(container, 'command'),
    ...textsAt(container, 'args'),
  ])
  if (words.some((word) => /^--leader-elect=(false|f|0)$/i.test(word))) return undefined
  const given = /--leader-election-namespace[= ](\S+)/.exec(words.join(' '))?.[1]
  const namespace = given?.replace('$(POD_NAMESPACE)', deployment.metadata.namespace ?? '') ?? 'kube-system'
  if (namespace.includes('$')) return undefined
  const has = (flag: RegExp): boolean => words.some((word) => flag.test(word))
  return {namespace, isCertain: has(/^--leader-elect/) && !has(/^--config(=|$)/)}
}

async function leaseFindings(
  component: Component,
  name: string,
  {metadata}: KubeObject,
  look: Look,
): Promise<Finding[]> {
  // Pruning drops the arguments.
  const query = {group: 'apps', kind: 'Deployment', namespace: metadata.namespace, name: metadata.name}
  const deployment = await findObject(look.read, {...query, detail: 'whole'})
  const election = deployment && electionOf(deployment)
  if (!election) return []
  const {namespace, isCertain} = election
  const lease = await findObject(look.read, {...LEADER_LEASES, namespace, name})
  if (lease) return [objectFinding(lease, leaderLease(lease, await clusterTime(look)))]
  // An injected CA bundle already shows that cainjector has led.
  if (!isCertain || component !== 'controller') return []
  const subject = subjectOf({apiVersion: `${LEADER_LEASES.group}/v1`, kind: 'Lease', namespace, name})
  return [
    finding(subject, pending('NoLeader', `${name} has no leader: no process has created its Lease in ${namespace}`)),
  ]
}

/** Whether a process of a component leads, where it elects a leader. Every Lease in a file has expired since. */
export async function leaderParts(component: Component, deployment: KubeObject, look: Look): Promise<Finding[]> {
  const name = LEASE_NAMES[component]
  if (!name || !look.read.live) return []
  const message = 'not checked, since the user may not list Leases'
  const unchecked = advisoryOn({id: 'cert-manager/leader', title: 'Leader election'}, {reason: 'NotChecked', message})
  return (await unlessForbidden(leaseFindings(component, name, deployment, look))) ?? [unchecked]
}

export function leaderReads(): Read[] {
  return Object.values(LEASE_NAMES).map((name) => lists(LEADER_LEASES, {name, anywhere: true}))
}
