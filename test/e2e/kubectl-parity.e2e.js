// Each case gives the same files, flags and environment to the real kubectl and to the plugin. The API server's refusal
// to show a Deployment names the user and the namespace, so it tells who each of them was taken for.

import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs'
import {once} from 'node:events'
import {createServer} from 'node:http'
import {delimiter, join} from 'node:path'
import {
  assertExit,
  barePlane,
  findKubectl,
  orSkip,
  PLUGIN_COMMAND,
  pluginEnvironment,
  ROOT,
  runPlugin,
  sideBySide,
  skip,
  temporaryFolder,
  uniqueName,
  until,
} from '../support/index.js'
import {startProxy} from '../support/proxy.js'
import {withRelay} from '../support/relay.js'
import {configMap} from '../support/settled.js'
import {startInTerminal} from '../support/terminal.js'

const PLUGIN = join(ROOT, 'test/fixtures/connection/credential-plugin.cjs')
const base64 = (text) => Buffer.from(text).toString('base64')

describe('connecting as kubectl does', () => {
  const it = sideBySide()
  let plane, kubectl, alice, bob, stranger, asAlice

  before(async () => {
    plane = await barePlane()
    kubectl = await orSkip(findKubectl())
    ;[alice, bob] = await Promise.all(['alice', 'bob'].map((name) => plane.authority.issue({name})))
    stranger = await plane.user([{apiGroups: [''], resources: ['limitranges'], verbs: ['get']}])
    asAlice = {'client-certificate-data': base64(alice.cert), 'client-key-data': base64(alice.key)}
  })

  function runKubectl(flags, options) {
    const args = ['get', '--raw=/apis/apps/v1/namespaces/default/deployments/web', ...flags]
    if (options.namespace) args.splice(1, 1, 'deployments.apps/web', `--cache-dir=${join(plane.folder, 'cache')}`)
    return new Promise((resolve) => {
      const env = {...pluginEnvironment(options), HOME: plane.folder}
      const done = (error, stdout, stderr) => resolve({code: error?.code ?? 0, stdout, stderr})
      execFile(kubectl, args, {env, cwd: options.cwd}, done).stdin.end()
    })
  }

  const runOurs = (flags, options) => runPlugin(['validate', 'deploy/web', '-o', 'json', ...flags], options)
  const runBoth = async (flags, options) => [await runKubectl(flags, options), await runOurs(flags, options)]

  async function bothAre(user, {flags = [], ...options}) {
    const [theirs, ours] = await runBoth(flags, options)
    const expected = new RegExp(`user "${user}" .* namespace "?${options.namespace ?? 'default'}\\b`, 'i')
    assert.match(theirs.stderr, expected)
    assertExit(ours, 4)
    assert.match(ours.report.message, expected)
    return [theirs, ours]
  }

  async function bothFail([theirText, ourText], code, {flags = [], ...options}) {
    const [theirs, ours] = await runBoth(flags, options)
    assert.match(theirs.stderr, theirText)
    assertExit(ours, code)
    assert.match(ours.report?.message ?? ours.stderr, ourText)
  }

  /** A user whose plugin acts out the script, and a record of its runs. */
  function execUser(script, more) {
    const file = plane.write(uniqueName('runs'), '')
    const env = [{name: 'RUNS', value: file}]
    const exec = {apiVersion: 'client.authentication.k8s.io/v1', interactiveMode: 'IfAvailable', command: PLUGIN, env}
    const runs = () =>
      readFileSync(file, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    return {user: {exec: {...exec, args: [JSON.stringify(script)], ...more}}, runs}
  }

  it('merges a KUBECONFIG list with the first file winning', async () => {
    const broken = {name: 'broken', context: {cluster: 'gone', user: 'gone'}}
    const files = [
      '',
      join(plane.folder, 'absent'),
      plane.write(uniqueName('empty'), ''),
      plane.write(uniqueName('chooser'), {'current-context': 'b', contexts: [broken]}),
      plane.writeKubeconfig({context: 'a'}),
      plane.writeKubeconfig({context: 'b', namespace: 'shop', user: asAlice}),
      plane.writeKubeconfig({context: 'b', namespace: 'other', user: {token: stranger.token}}),
    ]
    await bothAre('alice', {kubeconfig: files.join(delimiter), namespace: 'shop'})
  })

  it('resolves paths from the kubeconfig, and flags from the working folder', async () => {
    const name = uniqueName('folder')
    const cwd = join(plane.folder, name)
    mkdirSync(join(cwd, 'kube'), {recursive: true})
    plane.write(`${name}/kube/ca.crt`, plane.ca)
    plane.write(`${name}/token`, `${stranger.token}\n`)
    copyFileSync(bob.certFile, join(cwd, 'bob.crt'))
    copyFileSync(bob.keyFile, join(cwd, 'bob.key'))
    const cluster = {'certificate-authority-data': undefined, 'certificate-authority': 'ca.crt'}
    const kubeconfig = plane.write(`${name}/kube/config`, plane.config({cluster, user: {tokenFile: '../token'}}))
    await bothAre(stranger.name, {kubeconfig})
    await bothAre('bob', {kubeconfig, cwd, flags: ['--client-certificate=bob.crt', '--client-key', 'bob.key']})
  })

  it('reads a UTF-16 kubeconfig', async () => {
    const path = join(plane.folder, uniqueName('utf16'))
    const text = `\ufeff${JSON.stringify(plane.config({user: asAlice}), null, 1).replaceAll('\n', '\r\n')}`
    writeFileSync(path, text, 'utf16le')
    await bothAre('alice', {kubeconfig: path})
  })

  it('takes --context, --cluster and --user, the last of each', async () => {
    const kubeconfig = [
      plane.writeKubeconfig({context: 'a', user: asAlice}),
      plane.writeKubeconfig({context: 'b', namespace: 'shop', cluster: {'tls-server-name': 'wrong.test'}}),
    ].join(delimiter)
    const flags = ['--context=a', '--context=b', '--cluster=a', '--user=b', '--user=a']
    await bothAre('alice', {kubeconfig, flags, namespace: 'shop'})
    await bothFail([/"c" does not exist/, /"c" does not exist/], 2, {kubeconfig, flags: ['--user=c']})
  })

  it('works from flags alone', () => {
    const flags = ['-s', plane.server, '--token', stranger.token, '--certificate-authority', plane.authority.certFile]
    return bothAre(stranger.name, {flags})
  })

  it("is the Pod's service account when there is no kubeconfig", async () => {
    const run = temporaryFolder()
    const account = join(run, 'secrets/kubernetes.io/serviceaccount')
    mkdirSync(account, {recursive: true})
    const files = {token: stranger.token, 'ca.crt': plane.ca, namespace: 'shop'}
    for (const [name, content] of Object.entries(files)) writeFileSync(join(account, name), content)
    const env = pluginEnvironment({
      env: {HOME: run, KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: plane.port},
    })
    // Both programs read a fixed path, so each gets a mount namespace in which that path is ours.
    const mounting = ['--map-root-user', '--mount', 'sh', '-c', 'mount --bind "$0" /var/run && exec "$@"', run]
    const inPod = (...command) =>
      new Promise((resolve) =>
        execFile('unshare', [...mounting, ...command], {env}, (_, out, err) => resolve(out + err)),
      )
    if ((await inPod('echo', 'mounted')) !== 'mounted\n') skip()

    const expected = new RegExp(`user "${stranger.name}" .* namespace "?shop\\b`, 'i')
    assert.match(await inPod(kubectl, 'get', 'deployments.apps/web'), expected)
    assert.match(await inPod(...PLUGIN_COMMAND, 'validate', 'deploy/web'), expected)
  })

  it('keeps the CA of a context with no user', () => {
    const config = {...plane.config(), users: []}
    return bothAre(stranger.name, {
      kubeconfig: plane.write(uniqueName('no-user'), config),
      flags: ['--token', stranger.token],
    })
  })

  it('checks tls-server-name, unless told to check nothing', async () => {
    const kubeconfig = plane.writeKubeconfig({user: asAlice, cluster: {'tls-server-name': 'wrong.test'}})
    const mismatch = [/not wrong.test/, /TLS .*wrong.test/]
    await bothFail(mismatch, 4, {kubeconfig, flags: ['--insecure-skip-tls-verify', '--insecure-skip-tls-verify=false']})
    await bothAre('alice', {kubeconfig, flags: ['--tls-server-name=localhost']})
    await bothAre('alice', {kubeconfig, flags: ['--insecure-skip-tls-verify']})
    await bothAre('alice', {kubeconfig, flags: ['--server', plane.server]})
  })

  it("trusts the system's authorities when the kubeconfig names none", async () => {
    const kubeconfig = plane.writeKubeconfig({user: asAlice, cluster: {'certificate-authority-data': undefined}})
    await bothFail([/unknown authority/, /TLS with .* failed/], 4, {kubeconfig})
    // On macOS, Go asks the keychain alone.
    if (process.platform === 'linux')
      await bothAre('alice', {kubeconfig, env: {SSL_CERT_FILE: plane.authority.certFile}})
  })

  it('sends the same path prefix and impersonation headers', () =>
    withRelay(plane, async (relay) => {
      relay.handle = (call) => call.pass(`${call.path.replace('/k8s/c-1', '')}?${call.query}`)
      const user = {
        token: plane.token,
        as: 'carol',
        'as-groups': ['old'],
        'as-user-extra': {'acme.test/team': ['a', 'b']},
      }
      const kubeconfig = relay.writeKubeconfig({user, cluster: {server: `${relay.server}/k8s/c-1`}})
      const flags = ['--as=zoë', '--as-uid=7', '--as-group=dev', '--as-group', 'ops,eu']
      await bothAre('zoë', {kubeconfig, flags, namespace: 'default'})
      const shown = relay.requests.map(({path, headers}) => {
        const impersonation = Object.entries(headers).filter(([name]) => name.startsWith('impersonate'))
        return JSON.stringify([path.startsWith('/k8s/c-1/'), impersonation.sort()])
      })
      assert.equal(new Set(shown).size, 1, shown.join('\n'))
      assert.match(shown[0], /^\[true,.*acme.test%2fteam.*"dev, ops,eu"/)
    }))

  it('takes --as-user-extra', () =>
    withRelay(plane, async (relay) => {
      const flags = ['--as=carol', '--as-user-extra=scopes=a=1', '--as-user-extra', 'scopes=b']
      assert.match((await runOurs(flags, {kubeconfig: relay.kubeconfig})).report.message, /"carol"/)
      assert.equal(relay.requests[0].headers['impersonate-extra-scopes'], 'a=1, b')
      assertExit(await runOurs(['--as=carol', '--as-user-extra=scopes'], {kubeconfig: relay.kubeconfig}), 2)
    }))

  it('sends no token over plain HTTP', async () => {
    const sent = []
    const server = createServer(({headers}, response) => {
      sent.push(headers.authorization)
      response.writeHead(401).end()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const kubeconfig = plane.writeKubeconfig({cluster: {server: `http://127.0.0.1:${server.address().port}`}})
    await bothFail([/logged in/, /401/], 4, {kubeconfig}).finally(() => server.close())
    assert.deepEqual(new Set(sent), new Set([undefined]))
  })

  async function tunnelsOpened(arrange, identity) {
    const proxy = await startProxy(plane.port, {password: 'p@ss', identity})
    try {
      const {cluster, env} = arrange(`user:p%40ss@${proxy.address}`, proxy.address)
      await bothAre('alice', {kubeconfig: plane.writeKubeconfig({user: asAlice, cluster}), env})
      return proxy.targets
    } finally {
      proxy.stop()
    }
  }

  it('goes through a proxy-url, HTTP, HTTPS or SOCKS', async () => {
    const http = await tunnelsOpened((login) => ({cluster: {'proxy-url': `http://${login}`}, env: {NO_PROXY: '*'}}))
    const https = await tunnelsOpened(
      (login) => ({cluster: {'proxy-url': `https://${login.replace('127.0.0.1', 'localhost')}`}}),
      plane.serving,
    )
    const socks = await tunnelsOpened((login, address) => ({cluster: {'proxy-url': `socks5://${address}`}}))
    for (const targets of [http, https, socks]) assert.deepEqual(targets, Array(2).fill(`127.0.0.1:${plane.port}`))
  })

  it('follows HTTPS_PROXY, but not for loopback or a range in NO_PROXY', async () => {
    // This address reaches this machine, but is not exempt as loopback is.
    const cluster = {server: `https://0.0.0.0:${plane.port}`, 'tls-server-name': 'localhost'}
    assert.equal((await tunnelsOpened((HTTPS_PROXY) => ({cluster, env: {HTTPS_PROXY}}))).length, 2)
    assert.deepEqual(await tunnelsOpened((HTTPS_PROXY) => ({cluster, env: {HTTPS_PROXY, no_proxy: '0.0.0.0/8'}})), [])
    assert.deepEqual(await tunnelsOpened((HTTPS_PROXY) => ({env: {HTTPS_PROXY}})), [])
  })

  it('runs an exec plugin once, tells it the same, and shows what it says', async () => {
    const command = `./${uniqueName('login')}`
    symlinkSync(PLUGIN, join(plane.folder, command))
    const script = [{status: {token: stranger.token}, says: 'Open your browser'}]
    const {user, runs} = execUser(script, {command, provideClusterInfo: true})
    const extensions = [{name: 'client.authentication.k8s.io/exec', extension: {audience: 'prod'}}]
    const kubeconfig = plane.writeKubeconfig({user, cluster: {extensions, 'tls-server-name': 'localhost'}})
    for (const {stderr} of await bothAre(stranger.name, {kubeconfig})) assert.match(stderr, /Open your browser/)
    const [theirs, ours, ...more] = runs()
    assert.deepEqual([ours.info, ours.stdin, more], [theirs.info, '', []])
  })

  it('takes a client certificate from a v1beta1 exec plugin', () => {
    const script = [{status: {clientCertificateData: bob.cert, clientKeyData: bob.key}}]
    const {user} = execUser(script, {apiVersion: 'client.authentication.k8s.io/v1beta1', interactiveMode: undefined})
    return bothAre('bob', {kubeconfig: plane.writeKubeconfig({user})})
  })

  it('leaves the exec plugin alone beside a token or a certificate', async () => {
    const {user, runs} = execUser([{exitCode: 1}])
    await bothAre(stranger.name, {kubeconfig: plane.writeKubeconfig({user}), flags: ['--token', stranger.token]})
    await bothAre('alice', {kubeconfig: plane.writeKubeconfig({user: {...user, ...asAlice}})})
    assert.deepEqual(runs(), [])
  })

  const failingPlugins = {
    'is not installed': [{}, {command: 'no-such-login', installHint: 'Ask IT.'}, [/Ask IT/, /not found: Ask IT/]],
    fails: [{says: 'SSO expired', exitCode: 9}, {}, [/exit code 9/, /exit code 9: SSO expired/]],
    'prints something else': [{prints: 'hunter2'}, {}, [/decoding stdout/, /^(?!.*hunter2).*did not print/]],
    'needs a terminal': [{}, {interactiveMode: 'Always'}, [/not a terminal/, /needs a terminal/]],
  }
  for (const [what, [act, more, texts]] of Object.entries(failingPlugins)) {
    it(`names an exec plugin that ${what}`, () =>
      bothFail(texts, 4, {kubeconfig: plane.writeKubeconfig({user: execUser([act], more).user})}))
  }

  it('uses a stored OIDC token, and refuses the providers that kubectl removed', async () => {
    const config = {'id-token': stranger.token, 'client-id': 'x', 'idp-issuer-url': plane.server}
    const using = (name) => ({kubeconfig: plane.writeKubeconfig({user: {'auth-provider': {name, config}}})})
    await bothAre(stranger.name, using('oidc'))
    await bothFail([/kubelogin/, /kubelogin/], 2, using('azure'))
  })

  // kubectl has no counterpart to the rest.

  async function waitAs(user, meanwhile) {
    const name = uniqueName('late')
    const kubeconfig = plane.writeKubeconfig({user})
    const waiting = plane.start(`wait configmap/${name} --interval 200ms --timeout 90s`, {kubeconfig})
    await meanwhile(waiting)
    await plane.api.create(configMap('default', name))
    assertExit(await waiting.result, 0)
  }

  it('renews a token that expires mid-wait', async () => {
    const {user, runs} = execUser([{status: {token: stranger.token}, lifeMs: 1500}, {status: {token: plane.token}}])
    await waitAs(user, () => until(() => runs().length === 2))
    assert.equal(runs().length, 2)
  })

  it("shows an exec plugin's prompt before the live progress, and lets it read the keyboard", async () => {
    const credential = {apiVersion: 'client.authentication.k8s.io/v1', kind: 'ExecCredential', status: {token: '%s'}}
    const asking = ['-c', 'printf "Code: " >&2; read -r code; printf "$0" "$code"', JSON.stringify(credential)]
    const kubeconfig = plane.writeKubeconfig({user: execUser([], {command: 'sh', args: asking}).user})
    const name = uniqueName('late')
    const terminal = startInTerminal(`wait configmap/${name}`, {kubeconfig})
    await terminal.untilShown(/Code: $/)
    terminal.type(`${plane.token}\n`)
    await terminal.untilShown(/Waiting \w+ of 5m[^]*not found/)
    await plane.api.create(configMap('default', name))
    assert.equal(await terminal.exitCode, 0, terminal.screen)
  })

  it('renews a refused token at once', async () => {
    const {user, runs} = execUser([{status: {token: 'revoked'}}, {status: {token: plane.token}}])
    assertExit(await plane.run('validate namespace/default', {kubeconfig: plane.writeKubeconfig({user})}), 0)
    assert.equal(runs().length, 2)
  })

  it('picks up a replaced tokenFile mid-wait', () => {
    const name = uniqueName('token')
    return waitAs({tokenFile: plane.write(name, 'revoked')}, async (waiting) => {
      await waiting.untilStderr(/401/)
      plane.write(name, plane.token)
    })
  })

  it('ends a stuck exec plugin at the deadline', async () => {
    const {user, runs} = execUser([{hangs: true}])
    const kubeconfig = plane.writeKubeconfig({user})
    const result = await plane.run('wait namespace/default --timeout 3s -o json', {kubeconfig})
    assertExit(result, 4)
    assert.match(result.report.message, /credential plugin .* did not finish/)
    assert.equal(result.report.outcome, 'timeout')
    const isGone = (pid) =>
      new Promise((done) => execFile('ps', ['-o', 'stat=', '-p', pid], (error, state) => done(!/^[^Z]/.test(state))))
    for (const {pid} of runs()) await until(() => isGone(pid))
  })

  it('says that there is no kubeconfig, and dials nothing', async () => {
    const result = await runPlugin('validate -v=9')
    assertExit(result, 2)
    assert.match(result.stderr, /no kubeconfig/)
    assert.doesNotMatch(result.stderr, /GET/)
  })

  it('logs requests with -v, but no credentials', async () => {
    const {stderr} = await plane.run('validate namespace/default -v=9')
    assert.match(stderr, /GET https:.*namespaces.* 200 OK/)
    assert.ok(!stderr.includes(plane.token))
  })
})
