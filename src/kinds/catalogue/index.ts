import {groupKind, parseApiVersion, type KubeObject} from '../../model/object.js'
import {argo} from './argo.js'
import {crossplane, crossplaneByShape} from './crossplane.js'
import {dataServices} from './data-services.js'
import {gatewayApi} from './gateway-api.js'
import {kubernetes} from './kubernetes.js'
import {platform} from './platform.js'
import {configuration, type Refinement} from './refinement.js'

const REFINEMENTS = new Map(
  [argo, crossplane, dataServices, gatewayApi, kubernetes, platform].flatMap((table) => Object.entries(table)),
)

// Each Cluster API provider has its own, and some have a status subresource that stays empty.
function isTemplate({apiVersion, kind}: KubeObject): boolean {
  return kind.endsWith('Template') && apiVersion.includes('.cluster.x-k8s.io/')
}

/** The refinement for this kind, or else for the nearest domain above its group. */
export function refinementFor(object: KubeObject): Refinement | undefined {
  const labels = parseApiVersion(object.apiVersion).group.split('.')
  const keys = [groupKind(object), ...labels.map((_, at) => `*.${labels.slice(at).join('.')}`)]
  return (
    keys.map((key) => REFINEMENTS.get(key)).find(Boolean) ??
    crossplaneByShape(object) ??
    (isTemplate(object) ? configuration : undefined)
  )
}
