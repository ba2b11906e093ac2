import {numberAt} from '../../model/fields.js'
import {blocks, finding, orUnknown, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone, type Query, type Reader} from '../../model/reader.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {missing} from '../../model/verdict.js'
import type {Look} from '../kind.js'
import {inspects, type Read} from '../reads.js'
import {
  COMPONENT_LABEL,
  COMPONENTS,
  installsAmong,
  isComponent,
  type Component,
  type Install,
  type InstallPlace,
} from './components.js'
import {leaderParts, leaderReads} from './leader.js'

const DEPLOYMENTS: Query = {group: 'apps', kind: 'Deployment'}

const DUTIES: Readonly<Record<Component, string>> = {
  controller: 'issues certificates',
  webhook: 'validates cert-manager objects',
  cainjector: 'injects CA bundles',
}

/** By label first, which is cheap. Every Deployment's image is looked at before any component is called absent. */
export async function findInstalls(
  read: Reader,
  known: readonly InstallPlace[] = [],
  namespace?: string,
): Promise<Install[]> {
  const labels = `${COMPONENT_LABEL} in (${COMPONENTS.join(',')})`
  const labelled = await listOrNone(read, {...DEPLOYMENTS, namespace, labels})
  const installs = installsAmong(labelled, known)
  if (installs.some(({deployments}) => COMPONENTS.every((component) => deployments[component]))) return installs
  const others = await listOrNone(read, {...DEPLOYMENTS, namespace, keep: {name: 'cert-manager', test: isComponent}})
  return installsAmong([...labelled, ...others], known)
}

/** A Deployment can be rolled out while its component does no work: it has no replicas, or none of them leads. */
export async function inspectComponent(component: Component, deployment: KubeObject, look: Look): Promise<Finding> {
  const found = await look.inspect(deployment)
  if (blocks(found)) return found
  if (numberAt(deployment, 'spec.replicas') !== 0) {
    return orUnknown(found, async () => withParts(found, await leaderParts(component, deployment, look), byMessages))
  }
  const message = `scaled to 0, so nothing ${DUTIES[component]}`
  return {...found, state: 'pending', fact: 'scaledToZero', reason: 'ScaledToZero', message, parts: []}
}

export function absentComponent(component: Component, namespace?: string): Finding {
  const subject = {
    id: `cert-manager/${namespace ? `${namespace}/` : ''}${component}`,
    title: `cert-manager ${component}`,
  }
  const where = namespace ? `namespace ${namespace}` : 'the cluster'
  return finding(
    subject,
    missing(
      'ComponentMissing',
      `${where} has no Deployment of cert-manager's ${component}, which ${DUTIES[component]}`,
    ),
  )
}

/** Explains work that was left undone, if no instance of the component that does it is running. */
export async function componentCauses(component: Component, look: Look): Promise<Finding[]> {
  const deployments = (await findInstalls(look.read)).flatMap((install) => install.deployments[component] ?? [])
  if (deployments.length === 0) return look.read.live ? [absentComponent(component)] : []
  const found = await Promise.all(deployments.map((deployment) => inspectComponent(component, deployment, look)))
  return found.every(blocks) ? found : []
}

export function componentReads(): Read[] {
  return [
    inspects(DEPLOYMENTS, {anywhere: true, only: {what: "cert-manager's own pods", test: isComponent}}),
    ...leaderReads(),
  ]
}
