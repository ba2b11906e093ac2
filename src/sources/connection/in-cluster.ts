import {existsSync, readFileSync} from 'node:fs'
import {join} from 'node:path'

import type {ClusterConfig, UserConfig} from './kubeconfig.js'
import type {Surroundings} from './options.js'

export interface PodIdentity {
  cluster: ClusterConfig
  user: UserConfig
  namespace?: string
}

/** The service account of the Pod that this runs in, if it does run in one. */
export function podIdentity({env, serviceAccountDir}: Surroundings): PodIdentity | undefined {
  const {KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port} = env
  if (!host || !port) return undefined
  const [tokenFile, caFile, namespaceFile] = ['token', 'ca.crt', 'namespace']
    .map((name) => join(serviceAccountDir, name))
    .map((path) => (existsSync(path) ? path : undefined))
  if (!tokenFile) return undefined
  return {
    cluster: {server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`, 'certificate-authority': caFile},
    user: {tokenFile},
    namespace: env.POD_NAMESPACE || (namespaceFile && readFileSync(namespaceFile, 'utf8').trim()),
  }
}

/** A Pod may be given the kubeconfig of another cluster, whose Services it cannot reach. */
export function isOwnCluster({hostname, port}: URL, {env}: Surroundings): boolean {
  const {KUBERNETES_SERVICE_HOST: own, KUBERNETES_SERVICE_PORT: ownPort} = env
  if (!own) return false
  const isSame = [own, `[${own}]`].includes(hostname) && (port || '443') === ownPort
  return isSame || /^kubernetes(\.default(\.svc(\..+)?)?)?$/.test(hostname)
}
