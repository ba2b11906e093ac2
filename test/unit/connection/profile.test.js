import assert from 'node:assert/strict'
import {mkdirSync} from 'node:fs'
import {delimiter, join} from 'node:path'
import {connect, connectUntrusted, contextNames} from '../../../src/sources/connection/connect.ts'
import {reservePort} from '../../support/index.js'
import {base64, folder, kubeconfig, NO_SURROUNDINGS, write, writeKubeconfig} from './kubeconfigs.js'

const PEM = base64('-----BEGIN CERTIFICATE-----')
const EXEC = {apiVersion: 'client.authentication.k8s.io/v1', command: 'login', interactiveMode: 'Never'}

const withEnv = (env, options) => ({...options, surroundings: {...NO_SURROUNDINGS, env}})

async function chosen(options) {
  const {context, namespace, server} = await connect({surroundings: NO_SURROUNDINGS, ...options})
  return `${context} ${namespace} ${server}`
}

describe('choosing a cluster', () => {
  const first = writeKubeconfig({name: 'b', cluster: {server: 'https://first.test'}, context: {namespace: 'shop'}})
  const clash = writeKubeconfig({name: 'b', cluster: {server: 'https://clash.test'}})
  const other = writeKubeconfig({name: 'a', cluster: {server: 'https://other.test/'}})
  const KUBECONFIG = ['', join(folder, 'absent'), write(''), first, clash, other].join(delimiter)

  it('lets the first file win, and skips absent and empty ones', async () => {
    assert.equal(await chosen(withEnv({KUBECONFIG})), 'b shop https://first.test')
    assert.deepEqual(await contextNames(withEnv({KUBECONFIG})), ['a', 'b'])
  })

  it('lays flags over the context', async () => {
    assert.equal(await chosen(withEnv({KUBECONFIG}, {context: 'a'})), 'a default https://other.test')
    assert.equal(await chosen(withEnv({KUBECONFIG}, {cluster: 'a'})), 'b shop https://other.test')
    assert.equal(await chosen(withEnv({KUBECONFIG}, {kubeconfig: clash})), 'b default https://clash.test')
    assert.equal(await chosen({server: 'flag.test:8001'}), 'flag.test:8001 default http://flag.test:8001')
  })

  it('falls back to the home folder', async () => {
    mkdirSync(join(folder, '.kube'))
    write(kubeconfig({name: 'home'}), '.kube/config')
    assert.match(await chosen(withEnv({HOME: folder})), /^home /)
  })

  describe('in a Pod', () => {
    const inPod = (env) => ({
      surroundings: {
        serviceAccountDir: join(folder, 'account'),
        env: {KUBERNETES_SERVICE_HOST: 'fd00::1', KUBERNETES_SERVICE_PORT: '443', ...env},
      },
    })

    before(() => {
      mkdirSync(join(folder, 'account'))
      write('token', 'account/token')
      write('jobs\n', 'account/namespace')
    })

    it('uses the service account when the kubeconfig is absent or empty', async () => {
      assert.equal(await chosen(inPod()), 'in-cluster jobs https://[fd00::1]')
      assert.equal(await chosen(inPod({KUBECONFIG: write(''), POD_NAMESPACE: 'ci'})), 'in-cluster ci https://[fd00::1]')
    })

    it("prefers a kubeconfig, with the Pod's namespace if it names none", async () => {
      assert.equal(await chosen(inPod({KUBECONFIG: first})), 'b shop https://first.test')
      assert.equal(await chosen(inPod({KUBECONFIG: other})), 'a jobs https://other.test')
    })

    it("never takes the Pod's cluster for one that a context names", async () => {
      const broken = writeKubeconfig({context: {cluster: 'gone'}})
      await assert.rejects(chosen(inPod({KUBECONFIG: broken})), /no server for cluster "gone"/)
    })
  })

  const file = (parts) => ({kubeconfig: writeKubeconfig(parts)})
  const mistakes = [
    [{}, /^no kubeconfig found/],
    [{kubeconfig: join(folder, 'absent')}, /absent does not exist/],
    [{kubeconfig: folder}, /cannot read the kubeconfig .*EISDIR/],
    [{kubeconfig: write('')}, /is empty/],
    [{kubeconfig: write('kind: Pod')}, /is not a kubeconfig/],
    [{kubeconfig: write('users:\n- user:\n    token: hunter2\n   x: [')}, /^(?![^]*hunter2)/],
    [{kubeconfig: write({users: [{name: 'u'}, {name: 'u'}]})}, /two users are named "u"/],
    [
      {kubeconfig: write({...kubeconfig(), 'current-context': ''})},
      /no current context; pass --context with one of one/,
    ],
    [{...file(), context: 'two'}, /context "two" does not exist in the kubeconfig, which has one/],
    [{...file(), user: 'two'}, /user "two" does not exist/],
    [{...file(), asGroups: ['g']}, /needs a user too/],
    [{...file(), as: 'a\r\nb'}, /control character/],
    [{...file(), token: 't', username: 'u'}, /both a token and a username/],
    [file({context: {namespace: 123}}), /namespace of context "one" must be text/],
    [file({user: {exec: {...EXEC, args: ['--port', 80]}}}), /exec.args.1 of user "one" must be text; put it in quotes/],
    [file({user: {exec: ['aws']}}), /exec of user "one" must be a mapping/],
    [file({user: {token: {hunter2: 1}}}), /^(?!.*hunter2).*token of user "one" must be text/],
    [{kubeconfig: write({clusters: {name: 'one'}})}, /clusters must be a list of mappings/],
    [file({cluster: {server: 'ftp://me:pw@host'}}), /"ftp:\/\/host" is not an http or https URL/],
    [file({cluster: {'insecure-skip-tls-verify': 'false'}}), /must be true or false/],
    [file({cluster: {'certificate-authority-data': 'DATA+OMITTED'}}), /not base64 of a PEM file/],
    [file({cluster: {'certificate-authority-data': PEM, 'insecure-skip-tls-verify': true}}), /keep one/],
    [file({user: {'client-certificate-data': PEM}}), /needs a client-key/],
    [file({user: {tokenFile: 'gone'}}), /cannot read the tokenFile \/.*gone/],
    [file({user: {exec: {...EXEC, interactiveMode: undefined}}}), /needs an interactiveMode/],
    [file({user: {exec: {...EXEC, apiVersion: 'client.authentication.k8s.io/v1alpha1'}}}), /v1alpha1.*; use /],
    [file({user: {'auth-provider': {name: 'gcp'}}}), /install gke-gcloud-auth-plugin/],
  ]
  for (const [options, message] of mistakes) {
    it(`refuses with ${message}`, () => assert.rejects(chosen(options), {name: 'UsageError', message}))
  }
})

describe('a kubeconfig that came from a cluster', () => {
  const open = (content, options) => connectUntrusted(content, {surroundings: NO_SURROUNDINGS, ...options})

  const unsafe = {
    'an exec plugin': {user: {exec: EXEC, token: 'inline'}},
    'an auth provider': {user: {'auth-provider': {name: 'oidc'}}},
    'a token file': {user: {tokenFile: write('token')}},
    'a certificate file': {user: {'client-certificate': 'tls.crt'}},
    'a key file': {user: {'client-key': 'tls.key'}},
    'a CA file': {cluster: {'certificate-authority': 'ca.crt'}},
  }
  for (const [what, parts] of Object.entries(unsafe)) {
    it(`may not use ${what}`, () =>
      assert.rejects(open(JSON.stringify(kubeconfig(parts))), {name: 'ReadFault', message: /only inline credentials/}))
  }

  it('is a fault, with nothing quoted, when it cannot be read', async () => {
    for (const content of ['', 'token: [hunter2', '*hunter2']) {
      await assert.rejects(open(content), {reason: 'CredentialsError', message: /^(?!.*hunter2)/})
    }
  })

  it("takes none of the user's credentials or overrides", async () => {
    let log = ''
    const surroundings = {...NO_SURROUNDINGS, stderr: {write: (line) => (log += line)}}
    const own = {
      context: 'mine',
      server: `https://127.0.0.1:${await reservePort()}`,
      token: 'mine',
      as: 'me',
      verbosity: 7,
      surroundings,
    }
    const server = `https://127.0.0.1:${await reservePort()}`
    const {transport} = await open(JSON.stringify(kubeconfig({cluster: {server}})), own)
    await assert.rejects(transport.send({path: '/api', signal: new AbortController().signal, patienceMs: 1}))
    assert.ok(log.includes(`GET ${server}/api`))
    assert.doesNotMatch(log, /authorization|impersonate/i)
  })
})
