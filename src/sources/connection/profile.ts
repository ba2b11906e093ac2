import {UsageError} from '../../model/errors.js'
import {listed} from '../../model/words.js'
import {parseExtras} from './impersonation.js'
import type {PodIdentity} from './in-cluster.js'
import type {LoadedKubeconfig} from './kubeconfig-files.js'
import type {ClusterConfig, UserConfig} from './kubeconfig.js'
import type {ConnectionOptions} from './options.js'

/** Where to connect and as whom, once the context is chosen and flags are laid over it. */
export interface Profile {
  context: string
  namespace: string
  server: URL
  cluster: ClusterConfig
  user: UserConfig
}

const NAMES_SHOWN = 8

export function chooseProfile(config: LoadedKubeconfig, options: ConnectionOptions, pod?: PodIdentity): Profile {
  const name = options.context || config.currentContext
  const context = name ? named(config.contexts, 'context', name) : {}
  // Names given as flags must exist. kubectl lets those in a context dangle.
  let cluster = options.cluster
    ? named(config.clusters, 'cluster', options.cluster)
    : config.clusters.get(context.cluster ?? '')
  let user = options.user ? named(config.users, 'user', options.user) : config.users.get(context.user ?? '')
  const inPod = pod !== undefined && !cluster && !context.cluster && !options.server
  if (inPod) ({cluster, user} = pod)

  cluster = overrideCluster(cluster ?? {}, options)
  if (!cluster.server) throw new UsageError(whyNoServer(config, name, options.cluster || context.cluster))
  const server = parseServer(cluster.server)
  return {
    context: name ?? (inPod ? 'in-cluster' : server.host),
    namespace: context.namespace || pod?.namespace || 'default',
    server,
    cluster,
    user: overrideUser(user ?? {}, options),
  }
}

/** The server's address without a trailing slash, ready for a path. */
export function addressOf(server: URL): string {
  return server.origin + server.pathname.replace(/\/+$/, '')
}

/** An IPv6 address comes without its brackets. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '')
}

function named<T>(entries: ReadonlyMap<string, T>, noun: string, name: string): T {
  const entry = entries.get(name)
  if (entry) return entry
  const known = listed([...entries.keys()].sort(), NAMES_SHOWN)
  throw new UsageError(
    `${noun} ${JSON.stringify(name)} does not exist in the kubeconfig, which has ${known || `no ${noun}s`}`,
  )
}

function whyNoServer({found, searched, contexts}: LoadedKubeconfig, context?: string, cluster?: string): string {
  if (found.length === 0) {
    const places = searched.length > 0 ? ` at ${searched.join(' or ')}` : ''
    return `no kubeconfig found${places}; set KUBECONFIG or pass --kubeconfig`
  }
  const kubeconfig = `the kubeconfig ${found.join(', ')}`
  if (cluster) return `${kubeconfig} has no server for cluster "${cluster}"`
  if (context) return `context "${context}" in ${kubeconfig} names no cluster`
  if (contexts.size === 0) return `${kubeconfig} is empty: it has no contexts`
  return `${kubeconfig} has no current context; pass --context with one of ${listed([...contexts.keys()].sort(), NAMES_SHOWN)}`
}

function parseServer(text: string): URL {
  const address = text.includes('://') ? text : `http://${text}`
  const server = URL.canParse(address) ? new URL(address) : undefined
  if (server?.protocol === 'https:' || server?.protocol === 'http:') return server
  throw new UsageError(`the server "${text.replace(/[^/]*@/, '')}" is not an http or https URL`)
}

function overrideCluster(cluster: ClusterConfig, options: ConnectionOptions): ClusterConfig {
  const {server, tlsServerName, certificateAuthority: file, insecureSkipTlsVerify: insecure} = options
  return {
    ...cluster,
    ...(server && {server}),
    // A stored name belongs to the stored server.
    ...((server || tlsServerName) && {'tls-server-name': tlsServerName}),
    ...((file || insecure) && {
      'certificate-authority': file,
      'certificate-authority-data': undefined,
      'insecure-skip-tls-verify': insecure,
    }),
    ...(options.disableCompression && {'disable-compression': true}),
  }
}

function overrideUser(user: UserConfig, options: ConnectionOptions): UserConfig {
  const {token, username, password, clientCertificate, clientKey, as, asUid, asGroups, asUserExtra} = options
  return {
    ...user,
    ...(token && {token, tokenFile: undefined}),
    ...(username && {username}),
    ...(password && {password}),
    ...(clientCertificate && {'client-certificate': clientCertificate, 'client-certificate-data': undefined}),
    ...(clientKey && {'client-key': clientKey, 'client-key-data': undefined}),
    ...(as && {as}),
    ...(asUid && {'as-uid': asUid}),
    ...(asGroups?.length && {'as-groups': [...asGroups]}),
    ...(asUserExtra?.length && {'as-user-extra': {...user['as-user-extra'], ...parseExtras(asUserExtra)}}),
  }
}
