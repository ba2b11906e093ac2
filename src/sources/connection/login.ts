import {UsageError} from '../../model/errors.js'
import {numberAt} from '../../model/fields.js'
import type {Credential, Login} from './credentials.js'
import type {UserConfig} from './kubeconfig.js'
import type {Surroundings} from './options.js'
import {readNamedFile, readPem} from './pem.js'
import type {Profile} from './profile.js'

const REREAD_FILES_MS = 60_000
const REMOVED_PROVIDERS: Readonly<Record<string, string>> = {
  gcp: 'install gke-gcloud-auth-plugin and run "gcloud container clusters get-credentials" again',
  azure: 'install kubelogin and run "kubelogin convert-kubeconfig"',
}

/** The login that kubectl would use. What can be checked without running anything is checked now. */
export async function loginFor(profile: Profile, surroundings: Surroundings): Promise<Login> {
  const {user, server} = profile
  if (server.protocol === 'http:') return {title: 'no login', obtain: () => ({})}
  if (user.exec && user['auth-provider'])
    throw new UsageError('the kubeconfig sets both exec and auth-provider; keep one')

  const stored = readStored(user)
  if (user.exec && !stored.authorization && !stored.cert) {
    const {execLogin} = await import('./exec-login.js')
    return execLogin(user.exec, profile, surroundings)
  }
  if (user['auth-provider'] && !stored.authorization) return providerLogin(user['auth-provider'], stored)
  return storedLogin(user, stored)
}

/** Files are read again now and then, since projected tokens and certificates are rotated in place. */
function storedLogin(user: UserConfig, first: Credential): Login {
  let latest: Credential | undefined
  const reread = (last: Credential) => {
    try {
      return readStored(user.tokenFile ? {...user, token: undefined} : user)
    } catch {
      // In mid-rotation a file can be absent or empty.
      return last
    }
  }
  return {
    title: 'reading the credentials',
    obtain() {
      latest = latest ? reread(latest) : first
      return {...latest, expiresAt: Date.now() + REREAD_FILES_MS}
    },
  }
}

function readStored(user: UserConfig): Credential {
  const cert = readPem(user, 'client-certificate')
  const key = cert && readPem(user, 'client-key')
  if (cert && !key) throw new UsageError('a client-certificate needs a client-key')
  const token = readToken(user)
  if (token && user.username) throw new UsageError('both a token and a username are set; keep one')
  const basic = user.username && `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`
  return {authorization: token ? `Bearer ${token}` : basic, cert, key}
}

/** With both set, the file wins for as long as it can be read. */
function readToken({token, tokenFile}: UserConfig): string | undefined {
  try {
    const fromFile = tokenFile && readNamedFile(tokenFile, 'tokenFile').trim()
    if (fromFile === '') throw new UsageError(`the tokenFile ${tokenFile} is empty`)
    return fromFile ?? token?.trim()
  } catch (error) {
    if (token) return token.trim()
    throw error
  }
}

function providerLogin({name = '', config}: NonNullable<UserConfig['auth-provider']>, stored: Credential): Login {
  const idToken = config?.['id-token']
  if (name !== 'oidc') {
    const advice = Object.hasOwn(REMOVED_PROVIDERS, name) ? REMOVED_PROVIDERS[name] : 'use an exec plugin'
    throw new UsageError(`kubectl no longer has the "${name}" auth provider; ${advice}`)
  }
  return {
    title: 'the oidc auth provider',
    obtain() {
      const expiresAt = idToken ? expiryOf(idToken) : 0
      if (expiresAt > Date.now()) return {...stored, authorization: `Bearer ${idToken}`, expiresAt}
      // Renewing spends the refresh token, and the new one would have to be written to the kubeconfig.
      throw new Error(
        'the oidc id-token in the kubeconfig is absent or has expired; run "kubectl version" to renew it, or use the kubelogin exec plugin',
      )
    },
  }
}

function expiryOf(jwt: string): number {
  try {
    const claims: unknown = JSON.parse(Buffer.from(jwt.split('.')[1] ?? '', 'base64url').toString())
    return (numberAt(claims, 'exp') ?? 0) * 1000
  } catch {
    return 0
  }
}
