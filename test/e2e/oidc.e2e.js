import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {once} from 'node:events'
import {chmodSync, existsSync, readFileSync, statSync, writeFileSync, rmSync} from 'node:fs'
import {createServer} from 'node:https'
import {text} from 'node:stream/consumers'
import {promisify} from 'node:util'
import {load} from 'js-yaml'
import {assertExit, barePlane, findKubectl, orSkip, pluginEnvironment, sideBySide, until} from '../support/index.js'

const EXPIRED = `e30.${Buffer.from('{"exp":1}').toString('base64url')}.x`
const CHECK = 'validate ns/default'

describe('an expired OIDC id-token', () => {
  const it = sideBySide()
  const servers = []
  let plane, certificate, idToken

  before(async () => {
    plane = await barePlane()
    certificate = await plane.authority.issue()
    // A service account's token is a JWT too, and one that the API server takes.
    idToken = (await plane.user([{apiGroups: [''], resources: ['namespaces'], verbs: ['get', 'list']}])).token
  })
  after(() => servers.forEach((server) => server.close().closeAllConnections()))

  /** A provider that takes each refresh token once, and a kubeconfig that uses it. */
  async function startProvider({answer = {}, config, beforeAnswer} = {}) {
    const grants = []
    let rotations = 0
    const server = createServer(certificate, async (request, response) => {
      const send = (status, body) =>
        response.writeHead(status, {'content-type': 'application/json'}).end(JSON.stringify(body))
      if (request.url === '/realm/.well-known/openid-configuration')
        return send(200, {issuer, token_endpoint: `${issuer}/token`})
      const given = new URLSearchParams(await text(request)).get('refresh_token')
      grants.push(given)
      if (request.headers.authorization !== `Basic ${btoa('cli:secret')}`) return send(401, {error: 'invalid_client'})
      if (given !== `refresh-${rotations}`) return send(400, {error: 'invalid_grant', error_description: 'used up'})
      const tokens = {
        access_token: 'a',
        token_type: 'Bearer',
        id_token: idToken,
        refresh_token: `refresh-${++rotations}`,
      }
      await beforeAnswer?.()
      send(200, {...tokens, ...answer})
    })
    servers.push(server)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const issuer = `https://127.0.0.1:${server.address().port}/realm`
    const settings = {
      ...{'idp-issuer-url': issuer, 'idp-certificate-authority': plane.authority.certFile, 'extra-scopes': 'groups'},
      ...{'client-id': 'cli', 'client-secret': 'secret', 'id-token': EXPIRED, 'refresh-token': 'refresh-0', ...config},
    }
    const kubeconfig = plane.writeKubeconfig({user: {'auth-provider': {name: 'oidc', config: settings}}})
    const saved = () => load(readFileSync(kubeconfig, 'utf8')).users[0].user['auth-provider'].config
    return {grants, kubeconfig, settings, saved}
  }

  it('is renewed once for runs side by side, and saved for kubectl', async () => {
    const {grants, kubeconfig, settings, saved} = await startProvider()
    chmodSync(kubeconfig, 0o600)
    for (const result of await Promise.all([1, 2, 3].map(() => plane.run(`${CHECK} -v 9`, {kubeconfig})))) {
      assertExit(result, 0)
      assert.doesNotMatch(result.stderr, /refresh-|secret/)
    }
    assert.deepEqual(saved(), {...settings, 'id-token': idToken, 'refresh-token': 'refresh-1'})
    assert.equal(statSync(kubeconfig).mode & 0o777, 0o600)
    assert.ok(!existsSync(`${kubeconfig}.lock`))
    await promisify(execFile)(await orSkip(findKubectl()), ['get', '--raw=/api/v1/namespaces/default'], {
      env: pluginEnvironment({kubeconfig}),
    })
    assert.deepEqual(grants, ['refresh-0'])
  })

  it('keeps the new refresh token when no id-token comes with it', async () => {
    const {kubeconfig, saved} = await startProvider({answer: {id_token: undefined}})
    const result = await plane.run(CHECK, {kubeconfig})
    assertExit(result, 4)
    assert.match(result.stdout, /no new id_token/)
    assert.equal(saved()['refresh-token'], 'refresh-1')
  })

  it('keeps the new refresh token when the run is interrupted', async () => {
    let answer
    const {kubeconfig, saved} = await startProvider({beforeAnswer: () => new Promise((resolve) => (answer = resolve))})
    const run = plane.start(CHECK, {kubeconfig})
    await until(() => answer)
    const ended = run.kill('SIGTERM')
    await run.untilStdout(/did not finish/)
    answer()
    assertExit(await ended, 143)
    assert.equal(saved()['refresh-token'], 'refresh-1')
    assert.ok(!existsSync(`${kubeconfig}.lock`))
  })

  it('spends no refresh token while the kubeconfig is locked', async () => {
    const {grants, kubeconfig} = await startProvider()
    writeFileSync(`${kubeconfig}.lock`, '')
    assertExit(await plane.run(`${CHECK} --wait 1s`, {kubeconfig}), 4)
    assert.deepEqual(grants, [])
    rmSync(`${kubeconfig}.lock`)
    assertExit(await plane.run(CHECK, {kubeconfig}), 0)
  })

  for (const [config, cause] of [
    [{'refresh-token': 'old'}, /invalid_grant \(used up\); log in again/],
    [{'refresh-token': undefined}, /has no refresh-token/],
    [{'idp-certificate-authority': undefined}, /TLS with https:\/\/127.0.0.1:\d+ failed/],
  ]) {
    it(`leaves the file alone, and says ${cause.source}`, async () => {
      const {kubeconfig} = await startProvider({config})
      const before = readFileSync(kubeconfig, 'utf8')
      const result = await plane.run(`${CHECK} -o json`, {kubeconfig})
      assertExit(result, 4)
      assert.match(result.report.message, cause)
      assert.equal(readFileSync(kubeconfig, 'utf8'), before)
    })
  }
})
