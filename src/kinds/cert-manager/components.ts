import {recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'

export const COMPONENTS = ['controller', 'webhook', 'cainjector'] as const
export type Component = (typeof COMPONENTS)[number]

export const COMPONENT_LABEL = 'app.kubernetes.io/component'
export const INSTANCE_LABEL = 'app.kubernetes.io/instance'
const NAME_LABEL = 'app.kubernetes.io/name'

/** One release of cert-manager. */
export interface Install {
  namespace: string
  instance?: string
  deployments: Partial<Record<Component, KubeObject>>
}

export type InstallPlace = Pick<Install, 'namespace' | 'instance'>

// Anchored, so that DNS solvers (cert-manager-webhook-hetzner) and other add-ons do not count.
const IMAGE = /(?:^|\/)cert-manager-(controller|webhook|cainjector)(?::([^@]+))?(?:@|$)/
const CHART = /^cert-manager-(v?\d.*)$/
const NAME = /(^|-)cert-manager(-webhook|-cainjector)?$/

// For a Deployment with no component label: what the chart calls each by default.
const DEFAULT_NAMES = new Map<string | undefined, Component>([
  ['cert-manager', 'controller'],
  ['cert-manager-webhook', 'webhook'],
  ['cert-manager-cainjector', 'cainjector'],
  ['cainjector', 'cainjector'],
])

function imageOf(deployment: KubeObject): RegExpExecArray | undefined {
  return recordsAt(deployment, 'spec.template.spec.containers')
    .map((container) => IMAGE.exec(textAt(container, 'image') ?? ''))
    .find((match) => match !== null)
}

function componentOf(deployment: KubeObject): Component | undefined {
  const {name, labels = {}} = deployment.metadata
  const word =
    imageOf(deployment)?.[1] ??
    labels[COMPONENT_LABEL] ??
    DEFAULT_NAMES.get(name) ??
    DEFAULT_NAMES.get(labels[NAME_LABEL])
  return COMPONENTS.find((component) => component === word)
}

/** The labels of its webhook are not enough: Tekton's has the same name and component. */
export function isComponent(deployment: KubeObject): boolean {
  const {name, labels = {}} = deployment.metadata
  return (
    componentOf(deployment) !== undefined &&
    (imageOf(deployment) !== undefined ||
      CHART.test(labels['helm.sh/chart'] ?? '') ||
      ['cert-manager', 'cainjector'].includes(labels[NAME_LABEL] ?? '') ||
      (labels[INSTANCE_LABEL] === 'cert-manager' && !labels['helm.sh/chart']) ||
      NAME.test(name))
  )
}

function placeOf({metadata: {namespace = '', labels}}: KubeObject): InstallPlace {
  return {namespace, instance: labels?.[INSTANCE_LABEL]}
}

function keyOf({namespace, instance = ''}: InstallPlace): string {
  return `${namespace}/${instance}`
}

/**
 * Groups Deployments into installs. One that is not cert-manager's on its face still counts if it fills a gap in a
 * release that is: one with other components, or among the `known` places that webhook configurations point to.
 */
export function installsAmong(deployments: readonly KubeObject[], known: readonly InstallPlace[]): Install[] {
  const installs = new Map<string, Install>()
  const add = (deployment: KubeObject): void => {
    const [place, component] = [placeOf(deployment), componentOf(deployment)]
    if (!component) return
    const install = installs.get(keyOf(place)) ?? {...place, deployments: {}}
    install.deployments[component] ??= deployment
    installs.set(keyOf(place), install)
  }
  deployments.filter(isComponent).forEach(add)

  const releases = new Set([...installs.keys(), ...known.map(keyOf)])
  for (const deployment of deployments) {
    const place = placeOf(deployment)
    // An umbrella chart gives the same instance to the controllers of its other charts.
    if (place.instance && releases.has(keyOf(place)) && !deployment.metadata.labels?.['helm.sh/chart']) add(deployment)
  }
  return [...installs.values()]
}

/** What an object of the install says its version is. */
export function versionOf(object: KubeObject): string | undefined {
  const {labels = {}} = object.metadata
  const claims = [
    labels['app.kubernetes.io/version'],
    CHART.exec(labels['helm.sh/chart'] ?? '')?.[1],
    imageOf(object)?.[2],
  ]
  return claims.find((claim) => claim !== undefined && /^v?\d+\.\d+/.test(claim))
}
