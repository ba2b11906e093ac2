import type {KubeObject} from '../../model/object.js'

export interface CaSource {
  kind: 'Certificate' | 'Secret'
  namespace: string
  name: string
}

/** Who is asked, by annotation, to write an object's CA bundles. */
export interface Injector {
  name: string
  /** True for cert-manager's cainjector. */
  isCainjector: boolean
  source?: CaSource
}

const CAINJECTOR = "cert-manager's cainjector"
const SOURCES = [
  ['cert-manager.io/inject-ca-from', 'Certificate'],
  ['cert-manager.io/inject-ca-from-secret', 'Secret'],
] as const

export function injectorOf({metadata: {annotations = {}}}: KubeObject): Injector | undefined {
  for (const [annotation, kind] of SOURCES) {
    const value = annotations[annotation]
    if (typeof value !== 'string') continue
    const [, namespace, name] = /^([^/]+)\/([^/]+)$/.exec(value) ?? []
    return {name: CAINJECTOR, isCainjector: true, source: namespace && name ? {kind, namespace, name} : undefined}
  }
  if (annotations['cert-manager.io/inject-apiserver-ca'] === 'true') return {name: CAINJECTOR, isCainjector: true}
  if (annotations['service.beta.openshift.io/inject-cabundle'] === 'true') {
    return {name: "OpenShift's service CA operator", isCainjector: false}
  }
  return undefined
}
