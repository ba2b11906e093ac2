import assert from 'node:assert/strict'
import {reasonsOf} from '../support/findings.js'
import {
  assertExit,
  crd,
  createAuthority,
  deployment,
  reservePort,
  sideBySide,
  startPlane,
  until,
} from '../support/index.js'
import {base64, tlsSecret} from '../support/webhook-certificates.js'
import {arrangeServer, CALL_FAILURES} from '../support/webhook-failures.js'
import {
  allow,
  clientConfig,
  deny,
  dryRunAnswer,
  readyEndpoint,
  Webhook,
  webhookConfiguration,
  webhookService,
} from '../support/webhook.js'

const configMap = (namespace, name = 'settings') => ({apiVersion: 'v1', kind: 'ConfigMap', metadata: {namespace, name}})
const stdinOf = (objects) => ({stdin: JSON.stringify({apiVersion: 'v1', kind: 'List', items: objects})})

describe('webhooks', () => {
  let plane
  const servers = []

  before(async () => (plane = await startPlane({controllers: true})))

  after(async () => {
    await Promise.all(servers.map((server) => server.close()))
    await plane?.stop()
  })

  /** A Service in a fresh namespace, with a stand-in that does not listen yet. */
  async function backend(selector) {
    const namespace = await plane.api.namespace()
    const service = await plane.api.create(webhookService(namespace, 'hook', await reservePort(), selector))
    const webhook = new Webhook(service)
    servers.push(webhook)
    const configure = ({bundle = plane.ca, service: overrides, timeoutSeconds = 30, failurePolicy} = {}) =>
      plane.api.apply(
        webhookConfiguration(
          'Validating',
          {name: namespace},
          {clientConfig: clientConfig(service, bundle, overrides), timeoutSeconds, failurePolicy},
        ),
      )
    return {
      namespace,
      service,
      webhook,
      configure,
      host: `hook.${namespace}.svc`,
      target: `validatingwebhookconfiguration/${namespace}`,
    }
  }

  const untilAnswer = (namespace, pattern) =>
    until(async () => pattern.test(await dryRunAnswer(plane.api, configMap(namespace, 'trial'))), {
      what: String(pattern),
    })
  const probe = (objects, options) => plane.run('validate --probe - -o json', {...stdinOf(objects), ...options})

  // First, while the cluster has no other webhooks.
  it('blocks the whole cluster on a broken webhook only if it fails closed', async () => {
    const {service, configure} = await backend()
    const check = () => plane.run('validate cluster --only webhooks -o json')
    await configure({failurePolicy: 'Ignore'})
    const open = await check()
    assertExit(open, 0)
    assert.deepEqual(reasonsOf(open.report.advisories), ['NoReadyEndpoints'])
    await configure({failurePolicy: 'Fail'})
    assertExit(await check(), 1)
    await plane.api.create(readyEndpoint(service))
    assertExit(await check(), 0)
  })

  describe('--probe', () => {
    const it = sideBySide()

    it('gives each failure to call a webhook its own reason, with the text of the API server', async () => {
      const objects = await Promise.all(
        CALL_FAILURES.map(async (failure) => {
          const {namespace, webhook, configure, host} = await backend()
          await arrangeServer(webhook, plane.authority, host, failure)
          await configure(failure)
          await untilAnswer(namespace, failure.text)
          return configMap(namespace)
        }),
      )
      const result = await probe(objects)
      assertExit(result, 1)
      assert.deepEqual(reasonsOf(result.report.findings), reasonsOf(CALL_FAILURES))
      for (const [index, {state, message}] of result.report.findings.entries()) {
        assert.equal(state, 'pending')
        assert.match(message, CALL_FAILURES[index].text)
      }
    })

    it('waits while the webhook is down, passes when it heals, and stores nothing', async () => {
      const {namespace, webhook, configure, host} = await backend()
      await configure()
      await untilAnswer(namespace, /connection refused/)
      const waiting = plane.start(
        `wait --probe - -n ${namespace} --timeout 90s --interval 200ms`,
        stdinOf([configMap()]),
      )
      await waiting.untilStderr(/nothing listens/)
      await arrangeServer(webhook, plane.authority, host)
      assertExit(await waiting.result, 0)
      assert.ok(webhook.requests.some(({dryRun, object}) => dryRun && object.metadata.name === 'settings'))
      assert.equal(await plane.api.get(configMap(namespace)), undefined)
    })

    it('fails at once on a denial, also of the update of an object that exists', async () => {
      const {namespace, webhook, configure, host} = await backend()
      await plane.api.create(configMap(namespace))
      webhook.behaviour = ({operation, name}) =>
        operation === 'UPDATE' || name === 'trial' ? deny('settings are frozen', 403)() : allow()
      await arrangeServer(webhook, plane.authority, host)
      await configure()
      await untilAnswer(namespace, /frozen/)
      const result = await plane.run('wait --probe - -o json', stdinOf([{...configMap(namespace), data: {a: 'b'}}]))
      assertExit(result, 3)
      assert.match(result.report.message, /denied the request: settings are frozen/)
    })

    for (const code of [503, 429]) {
      it(`waits through a denial with code ${code}`, async () => {
        const {namespace, webhook, configure, host} = await backend()
        webhook.behaviour = deny('please try again', code)
        await arrangeServer(webhook, plane.authority, host)
        await configure()
        const waiting = await until(async () => {
          const result = await probe([configMap(namespace)])
          return result.code !== 0 && result
        })
        assertExit(waiting, 1)
        assert.deepEqual(reasonsOf(waiting.report.findings), ['DeniedForNow'])
        webhook.behaviour = allow
        assertExit(await probe([configMap(namespace)]), 0)
      })
    }

    it('updates what exists, whatever a create of it would meet', async () => {
      const namespace = await plane.api.namespace()
      const metadata = {namespace, name: 'fixed'}
      const service = (port) => ({
        apiVersion: 'v1',
        kind: 'Service',
        metadata,
        spec: {type: 'NodePort', ports: [{name: 'http', port, nodePort: 30999}]},
      })
      await Promise.all([plane.api.create(service(80)), plane.api.create(configMap(namespace))])
      const hard = {configmaps: '1'}
      await plane.api.create({apiVersion: 'v1', kind: 'ResourceQuota', metadata, spec: {hard}})
      await untilAnswer(namespace, /exceeded quota/)
      const may = (...verbs) => plane.user([{apiGroups: [''], resources: ['services', 'configmaps'], verbs}])
      const results = await Promise.all([
        probe([service(80), configMap(namespace)]),
        probe([service(8080)]),
        probe([service(80), configMap(namespace)], await may('get', 'patch')),
        probe([service(80)], await may('patch')),
        probe([configMap('default')], await may('create')),
      ])
      for (const result of results) assertExit(result, 0)
      assertExit(await probe([service(0)]), 3)
    })

    it('tells invalid, no namespace, no such kind and forbidden apart', async () => {
      const {kubeconfig} = await plane.user([])
      const widget = {apiVersion: 'absent.example.test/v1', kind: 'Widget', metadata: {name: 'w'}}
      const [result, forbidden] = await Promise.all([
        probe([{...configMap('default'), data: {'no spaces': ''}}, configMap('absent'), widget]),
        probe([configMap('default')], {kubeconfig}),
      ])
      assert.deepEqual(
        [...result.report.findings, ...forbidden.report.findings].map(({state, reason}) => `${state} ${reason}`),
        ['failed Invalid', 'missing NamespaceNotFound', 'missing KindNotServed', 'unknown Forbidden'],
      )
    })
  })

  describe('as a target', () => {
    const it = sideBySide()

    it('waits for the conversion webhook of a CRD', async () => {
      const {namespace, service} = await backend()
      const definition = crd(`${namespace}.example.test`, 'Widget')
      const webhook = {conversionReviewVersions: ['v1'], clientConfig: clientConfig(service, plane.ca)}
      definition.spec.conversion = {strategy: 'Webhook', webhook}
      await plane.api.create(definition)
      const waiting = plane.start('wait -f - --timeout 90s', stdinOf([definition]))
      await waiting.untilStderr(/no ready endpoint/)
      await plane.api.create(readyEndpoint(service))
      assertExit(await waiting.result, 0)
    })

    /** HNC as first applied: an empty Secret, no CA bundle, and a pod that is not ready. */
    async function applyHnc(behaviour) {
      const hnc = await backend({app: 'manager'})
      const {namespace} = hnc
      await plane.kubelet.set(namespace, behaviour)
      const mount = {name: 'cert', mountPath: '/tmp/k8s-webhook-server/serving-certs'}
      const podSpec = {
        containers: [{name: 'manager', image: 'example.test/hnc:1', volumeMounts: [mount]}],
        volumes: [{name: 'cert', secret: {secretName: 'server-cert'}}],
      }
      const manifest = await Promise.all([
        plane.api.create(tlsSecret(namespace, 'server-cert')),
        plane.api.create(deployment(namespace, 'manager', {podSpec})),
        hnc.configure({bundle: ''}),
      ])
      const pods = {apiVersion: 'v1', kind: 'Pod', namespace}
      const pod = await until(async () => (await plane.api.list(pods)).find(({status}) => status.containerStatuses))
      const fill = (certificate) => plane.api.apply(tlsSecret(namespace, 'server-cert', certificate))
      return {...hnc, manifest, pod, fill, look: (options) => plane.run(`validate ${hnc.target} -o json`, options)}
    }

    it("follows HNC's healthy first start, where one restart with exit code 0 is normal", async () => {
      const {namespace, host, manifest, pod, configure, fill, look} = await applyHnc('unready')
      const waiting = plane.start('wait -f - --timeout 120s', stdinOf(manifest))
      const applied = reasonsOf((await look()).report.blockers)
      assert.ok(applied.includes('ServingSecretEmpty') && applied.includes('CABundleMissing'), applied.join())

      await fill(await plane.authority.issue({hosts: [host]}))
      const lastState = {terminated: {exitCode: 0, reason: 'Completed'}}
      await plane.api.patchStatus(pod, {
        containerStatuses: [{...pod.status.containerStatuses[0], restartCount: 1, lastState}],
      })
      const restarted = await look()
      assertExit(restarted, 1)
      assert.ok(reasonsOf(restarted.report.blockers).includes('LoadingCertificate'))
      assert.doesNotMatch(restarted.stdout, /deadlock|CrashLoop|ServingSecretEmpty/i)

      await configure()
      assert.ok(waiting.isRunning())
      await plane.kubelet.set(namespace, 'run')
      assertExit(await waiting.result, 0)
    })

    it("names HNC's crash loop over an empty Secret as a bootstrap deadlock", async () => {
      const result = await (await applyHnc('crash')).look()
      assertExit(result, 1)
      assert.match(result.report.message, /bootstrap deadlock/)
      assert.match(
        result.report.blockers.find(({reason}) => reason === 'BootstrapDeadlock').message,
        /Secret\/server-cert is still empty/,
      )
    })

    it('finds a certificate that does not match the bundle or the name, and never prints its key', async () => {
      const {host, target, configure, fill, look} = await applyHnc('run')
      await Promise.all([configure(), fill(await plane.authority.issue({hosts: [host]}))])
      assertExit(await plane.run(`wait ${target} --timeout 90s`), 0)
      const wrong = {
        CABundleMismatch: await (await createAuthority()).issue({hosts: [host]}),
        CertificateNameMismatch: await plane.authority.issue({hosts: ['other.example.test']}),
      }
      for (const [reason, certificate] of Object.entries(wrong)) {
        await fill(certificate)
        const result = await look()
        assertExit(result, 1)
        assert.deepEqual(reasonsOf(result.report.blockers), [reason])
        const printed = result.stdout + result.stderr
        for (const key of [base64(certificate.key), certificate.key.split('\n')[1]]) assert.ok(!printed.includes(key))
      }
    })

    it('reaches its verdict without the right to read Secrets or Pods, and says what it did not check', async () => {
      const {target, configure} = await applyHnc('run')
      await configure()
      const resources = ['validatingwebhookconfigurations', 'services', 'endpointslices']
      const apiGroups = ['admissionregistration.k8s.io', '', 'discovery.k8s.io']
      const {kubeconfig} = await plane.user([{apiGroups, resources, verbs: ['list', 'watch']}])
      const result = await plane.run(`wait ${target} --timeout 90s -o json`, {kubeconfig})
      assertExit(result, 0)
      assert.deepEqual(
        result.report.advisories.map(({title, message}) => `${title}: ${message}`),
        ['Serving certificate: not checked, since the user may not list pods'],
      )
      assertExit(await plane.run(`validate ${target} --strict`, {kubeconfig}), 4)
    })
  })
})

describe('webhooks, with aggregator routing', () => {
  let plane
  before(async () => (plane = await startPlane({apiFlags: ['--enable-aggregator-routing']})))
  after(() => plane?.stop())

  it('says NoReadyEndpoints when the API server finds no endpoint to dial', async () => {
    const service = await plane.api.create(webhookService('default', 'hook', 443))
    await plane.api.create(
      webhookConfiguration('Validating', {name: 'hook'}, {clientConfig: clientConfig(service, plane.ca)}),
    )
    await until(async () => /no endpoints available/.test(await dryRunAnswer(plane.api, configMap('default'))))
    const result = await plane.run('validate --probe - -o json', stdinOf([configMap('default')]))
    assertExit(result, 1)
    assert.deepEqual(reasonsOf(result.report.findings), ['NoReadyEndpoints'])
    assert.match(result.report.findings[0].message, /no endpoints available for service "hook"/)
  })
})
