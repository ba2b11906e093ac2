import * as oidc from 'openid-client'

import {messageOf} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {createAgent, targetOf} from './agent.js'
import {Exchange} from './exchange.js'
import type {OidcConfig} from './kubeconfig.js'
import {networkFault, routeTo} from './network-fault.js'
import {USER_AGENT, type Surroundings} from './options.js'
import {readPem, systemAuthorities} from './pem.js'
import {proxyFor} from './proxy.js'
import {readBody} from './response-body.js'

/** Of a whole request. A refresh that is under way can delay the exit by this much. */
const TIMEOUT_SECONDS = 10

/** Spends the refresh token. What the provider gives in return goes to `save` before anything else can fail. */
type Refresh = (save: (tokens: OidcConfig) => void) => Promise<OidcConfig>

/** The runtime's `fetch` would know neither the kubeconfig's CA nor the proxy. */
function fetcher(config: OidcConfig, {env, lookup}: Surroundings, closing?: AbortSignal): oidc.CustomFetch {
  const ca = readPem(config, 'idp-certificate-authority') ?? systemAuthorities(env)
  return async (url, {method, headers, body, signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000)}) => {
    const server = new URL(url)
    const route = {server, ca, lookup, proxy: proxyFor(server, undefined, env)}
    const agent = await createAgent(route, {}, signal)
    try {
      const path = server.pathname + server.search
      const exchange = new Exchange(
        {...targetOf(route), agent, method, path, headers: {...headers, 'user-agent': USER_AGENT}},
        body instanceof URLSearchParams ? body.toString() : undefined,
        {
          signals: closing ? [signal, closing] : [signal],
          patienceMs: Infinity,
          route: routeTo(server.origin, route.proxy),
        },
      )
      const text = await readBody(exchange.chunks(), undefined)
      const {statusCode: status, headers: answered} = await exchange.response
      return new Response(text || null, {status, headers: {'content-type': answered['content-type'] ?? ''}})
    } catch (error) {
      throw networkFault(error, server.origin, route.proxy)
    } finally {
      agent.destroy()
    }
  }
}

function authentication(secret?: string): oidc.ClientAuth {
  if (!secret) return oidc.None()
  return (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true
    return (takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(secret)(server, ...request)
  }
}

/** The library's own messages are general, and keep the particulars in a field. */
function explained(error: unknown): Error {
  if (error instanceof oidc.ResponseBodyError) {
    const description = error.error_description ? ` (${error.error_description})` : ''
    return new Error(`the provider answered ${error.error}${description}; log in again`)
  }
  const cause = error instanceof Error ? error.cause : undefined
  if (cause instanceof Response) return new Error(`the provider answered ${cause.status}: ${messageOf(error)}`)
  return new Error(messageOf(cause instanceof Error ? cause : error))
}

async function tokensIn(response: Response): Promise<OidcConfig> {
  const body: unknown =
    response.status === 200 &&
    (await response
      .clone()
      .json()
      .catch(() => undefined))
  const [id, refresh] = [textAt(body, 'id_token'), textAt(body, 'refresh_token')]
  return {...(id && {'id-token': id}), ...(refresh && {'refresh-token': refresh})}
}

export async function discoverProvider(
  config: OidcConfig,
  surroundings: Surroundings,
  signal: AbortSignal,
): Promise<Refresh> {
  const {'idp-issuer-url': issuer = '', 'client-id': client, 'refresh-token': refreshToken} = config
  if (!refreshToken) throw new Error('the kubeconfig has no refresh-token; log in again')
  if (!client || !URL.canParse(issuer)) throw new Error('the kubeconfig needs a client-id and an idp-issuer-url')
  const metadata = new URL(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`)
  const provider = await oidc
    .discovery(metadata, client, undefined, authentication(config['client-secret']), {
      [oidc.customFetch]: fetcher(config, surroundings, signal),
      timeout: TIMEOUT_SECONDS,
      execute: metadata.protocol === 'http:' ? [oidc.allowInsecureRequests] : [],
    })
    .catch((error: unknown) => Promise.reject(explained(error)))

  return async (save) => {
    const send = fetcher(config, surroundings)
    let tokens: OidcConfig = {}
    provider[oidc.customFetch] = async (...request) => {
      const response = await send(...request)
      const given = await tokensIn(response)
      if (Object.keys(given).length > 0) save(given)
      tokens = given
      return response
    }
    // As in kubectl, it is for the API server to judge the claims of the new token.
    await oidc.refreshTokenGrant(provider, refreshToken).catch((error: unknown) => {
      if (!tokens['id-token']) throw explained(error)
    })
    return tokens
  }
}
