import {ReadFault, UsageError} from '../../model/errors.js'
import type {ServerRoute} from './agent.js'
import {Credentials} from './credentials.js'
import {HttpTransport} from './http-transport.js'
import {impersonationHeaders} from './impersonation.js'
import {isOwnCluster, podIdentity} from './in-cluster.js'
import {loadKubeconfig} from './kubeconfig-files.js'
import {parseKubeconfig} from './kubeconfig.js'
import {loginFor} from './login.js'
import {surroundingsOf, USER_AGENT, type ConnectionOptions, type Surroundings} from './options.js'
import {readPem, systemAuthorities} from './pem.js'
import {addressOf, chooseProfile, type Profile} from './profile.js'
import {proxyFor} from './proxy.js'
import {requestLog} from './request-log.js'
import type {Connection} from './transport.js'

export type {ConnectionOptions}

/** Chooses the server and the login as kubectl would. Nothing is dialled or run yet. */
export async function connect(options: ConnectionOptions): Promise<Connection> {
  const surroundings = surroundingsOf(options)
  const config = await loadKubeconfig(options.kubeconfig, surroundings.env)
  return open(chooseProfile(config, options, podIdentity(surroundings)), options)
}

export async function contextNames(options: ConnectionOptions): Promise<string[]> {
  const {contexts} = await loadKubeconfig(options.kubeconfig, surroundingsOf(options).env)
  return [...contexts.keys()].sort()
}

/**
 * Connects by a kubeconfig that came from a cluster. Its author must not get to run a program here, or to have a local
 * file or the user's own credentials sent to a server of their choice.
 */
export async function connectUntrusted(kubeconfig: string, options: ConnectionOptions): Promise<Connection> {
  const {requestTimeoutMs, verbosity, surroundings} = options
  // The parser's message is dropped, since it can quote the Secret.
  const config = await parseKubeconfig(kubeconfig, 'kubeconfig').catch(() => {
    throw new ReadFault('CredentialsError', 'the kubeconfig is not valid')
  })
  try {
    const [onlyContext] = config.contexts.size === 1 ? config.contexts.keys() : []
    const context = config.currentContext ?? onlyContext
    const profile = chooseProfile({...config, searched: [], found: ['from the cluster']}, {context})
    const unsafe = unsafePart(profile)
    if (unsafe)
      throw new UsageError(`the kubeconfig uses ${unsafe}; one from a cluster may hold only inline credentials`)
    return await open(profile, {requestTimeoutMs, verbosity, surroundings})
  } catch (error) {
    throw error instanceof UsageError ? new ReadFault('CredentialsError', error.message) : error
  }
}

function unsafePart({cluster, user}: Profile): string | undefined {
  if (user.exec) return 'an exec plugin'
  if (user['auth-provider']) return 'an auth provider'
  return (
    (user.tokenFile ?? user['client-certificate'] ?? user['client-key'] ?? cluster['certificate-authority']) &&
    'a file path'
  )
}

async function open(profile: Profile, options: ConnectionOptions): Promise<Connection> {
  const surroundings = surroundingsOf(options)
  const credentials = new Credentials(await loginFor(profile, surroundings))
  const transport = new HttpTransport({
    route: routeOf(profile, surroundings),
    credentials,
    headers: {
      accept: 'application/json, */*',
      'user-agent': USER_AGENT,
      ...impersonationHeaders(profile.user),
    },
    compress: !profile.cluster['disable-compression'],
    requestTimeoutMs: options.requestTimeoutMs,
    log: requestLog(options.verbosity ?? 0, surroundings.stderr),
  })
  return {
    context: profile.context,
    namespace: profile.namespace,
    server: addressOf(profile.server),
    inCluster: isOwnCluster(profile.server, surroundings),
    transport,
    async authenticate(signal) {
      await credentials.current(signal).catch(() => {})
    },
  }
}

function routeOf({server, cluster}: Profile, {env, lookup}: Surroundings): ServerRoute {
  const route = {server, proxy: proxyFor(server, cluster['proxy-url'], env), lookup}
  if (server.protocol === 'http:') return route
  const {'insecure-skip-tls-verify': insecure, 'tls-server-name': tlsServerName} = cluster
  const ca = readPem(cluster, 'certificate-authority')
  if (ca && insecure)
    throw new UsageError('both a certificate-authority and insecure-skip-tls-verify are set; keep one')
  return {...route, insecure, tlsServerName, ca: insecure ? undefined : (ca ?? systemAuthorities(env))}
}
