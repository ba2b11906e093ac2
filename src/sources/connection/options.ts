import type {LookupFunction} from 'node:net'

/** What is used of a `KubeConfig` of client-node, of whatever version. */
export interface ClientConfig {
  exportConfig(): string
}

/** kubectl's global flags. */
export interface ConnectionOptions {
  kubeconfig?: string | ClientConfig
  context?: string
  cluster?: string
  user?: string
  server?: string
  token?: string
  username?: string
  password?: string
  as?: string
  asGroups?: readonly string[]
  asUid?: string
  /** Each is KEY=VALUE. */
  asUserExtra?: readonly string[]
  certificateAuthority?: string
  clientCertificate?: string
  clientKey?: string
  tlsServerName?: string
  insecureSkipTlsVerify?: boolean
  disableCompression?: boolean
  /** Replaces every request's own patience. */
  requestTimeoutMs?: number
  /** Above 0, requests are logged. */
  verbosity?: number
  surroundings?: Partial<Surroundings>
}

/** What a connection takes from the machine that it runs on. */
export interface Surroundings {
  env: Readonly<Record<string, string | undefined>>
  /** Where a Pod's token, CA and namespace are mounted. */
  serviceAccountDir: string
  /** Replaces the system's resolver. */
  lookup?: LookupFunction
  /** Takes the request log and what credential plugins say. */
  stderr: {isTTY?: boolean; write(text: string): unknown}
}

export function surroundingsOf({surroundings}: ConnectionOptions): Surroundings {
  return {
    env: process.env,
    serviceAccountDir: '/var/run/secrets/kubernetes.io/serviceaccount',
    stderr: process.stderr,
    ...surroundings,
  }
}

export const USER_AGENT = `kubectl-readiness (${process.platform}/${process.arch})`
