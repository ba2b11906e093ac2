import assert from 'node:assert/strict'
import {rmSync} from 'node:fs'
import FakeTimers from '@sinonjs/fake-timers'
import {Credentials} from '../../../src/sources/connection/credentials.ts'
import {loginFor} from '../../../src/sources/connection/login.ts'
import {NO_SURROUNDINGS, write} from './kubeconfigs.js'

describe('credentials', () => {
  const {signal} = new AbortController()
  let clock, runs

  beforeEach(() => {
    clock = FakeTimers.install({toFake: ['Date'], now: 1e12})
    runs = 0
  })
  afterEach(() => clock.uninstall())

  const counting = (result) => new Credentials({title: 'the login', obtain: async () => result(++runs)})
  const ofUser = async (user) => {
    const profile = {server: new URL('https://api.test'), user: {...user}}
    return new Credentials(await loginFor(profile, NO_SURROUNDINGS))
  }
  const header = async (credentials) => (await credentials.current(signal)).authorization

  it('logs in once for parallel requests, and again on expiry', async () => {
    const credentials = counting((run) => ({authorization: `t${run}`, expiresAt: Date.now() + 60_000}))
    assert.deepEqual(await Promise.all([header(credentials), header(credentials)]), ['t1', 't1'])
    clock.tick(59_000)
    assert.equal(await header(credentials), 't1')
    clock.tick(1000)
    assert.equal(await header(credentials), 't2')
  })

  it('renews once when several requests are refused the same credential', async () => {
    const credentials = counting((run) => ({authorization: `t${run}`}))
    const old = await credentials.current(signal)
    for (let request = 0; request < 5; request++) credentials.refused(old)
    assert.equal(await header(credentials), 't2')
    credentials.accepted()
    credentials.refused(old)
    assert.equal(await header(credentials), 't2')
  })

  const setbacks = {
    'is always refused': () => ({}),
    'always fails': () => assert.fail('no session'),
  }
  for (const [what, result] of Object.entries(setbacks)) {
    it(`backs off from a login that ${what}, and keeps trying`, async () => {
      const credentials = counting(result)
      for (let step = 0; step < 1200; step++) {
        await credentials.current(signal).then(
          (credential) => credentials.refused(credential),
          (fault) => assert.equal(fault.reason, 'CredentialsError'),
        )
        clock.tick(100)
      }
      assert.ok(runs >= 6 && runs <= 12, `${runs} logins in two minutes`)
    })
  }

  it('follows a rotated token file, and outlasts its absence', async () => {
    const tokenFile = write('one\n', 'rotated')
    const credentials = await ofUser({tokenFile, token: 'inline'})
    assert.equal(await header(credentials), 'Bearer one')
    write('two', 'rotated')
    clock.tick(60_000)
    assert.equal(await header(credentials), 'Bearer two')
    rmSync(tokenFile)
    clock.tick(60_000)
    assert.equal(await header(credentials), 'Bearer two')
  })

  it('uses a stored OIDC token while it lasts, and cannot renew one that is in no file', async () => {
    const idToken = `e30.${Buffer.from(JSON.stringify({exp: 1e9 + 60})).toString('base64url')}.x`
    const credentials = await ofUser({'auth-provider': {name: 'oidc', config: {'id-token': idToken}}})
    assert.equal(await header(credentials), `Bearer ${idToken}`)
    clock.tick(60_000)
    await assert.rejects(header(credentials), {reason: 'CredentialsError', message: /no kubeconfig file to save/})
  })
})
