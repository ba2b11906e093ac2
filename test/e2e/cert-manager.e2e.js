import assert from 'node:assert/strict'
import {CertManager, component, installCrds, likeCertManager} from '../support/cert-manager.js'
import {allFindings, reasonsOf} from '../support/findings.js'
import {assertExit, createAuthority, deployment, reservePort, startPlane, until} from '../support/index.js'
import {CALL_FAILURES} from '../support/webhook-failures.js'
import {allow, deny, drop, webhookConfiguration} from '../support/webhook.js'

const REQUESTS = {apiVersion: 'cert-manager.io/v1', kind: 'CertificateRequest'}
const DRY_RUN_RIGHT = {apiGroups: ['cert-manager.io'], resources: ['certificaterequests'], verbs: ['create']}

// The cases follow one cluster from empty to installed, so they run in order.
describe('cert-manager', () => {
  let plane
  let certManager

  const check = (flags = '', options) => plane.run(`certmanager check -o json --retry-for 0 ${flags}`, options)
  const stage = ({report}, id) => report.findings.find((found) => found.id === id)
  const untilWorking = async () => assertExit(await check('--wait 90s --interval 200ms'), 0)

  before(async () => {
    plane = await startPlane({controllers: true})
    certManager = new CertManager(plane)
  })

  after(async () => {
    await certManager?.webhook?.close()
    await plane?.stop()
  })

  describe('check, before it is installed', () => {
    it("exits 5 with no trace of it, whatever another project's webhook is called", async () => {
      const lookalike = component(await plane.api.namespace(), 'tekton', 'webhook')
      await plane.api.create(lookalike)
      const result = await check()
      assertExit(result, 5)
      assert.deepEqual(reasonsOf(result.report.blockers), ['NotInstalled'])
    })

    it('exits 4, never 5, when it may not look or cannot connect', async () => {
      const {kubeconfig} = await plane.user([DRY_RUN_RIGHT])
      const nowhere = plane.writeKubeconfig({cluster: {server: `https://127.0.0.1:${await reservePort()}`}})
      const results = await Promise.all([check('', {kubeconfig}), check('', {kubeconfig: nowhere})])
      for (const result of results) assertExit(result, 4)
      assert.deepEqual(
        results.flatMap(({report}) => reasonsOf(report.blockers)),
        ['Forbidden', 'ConnectionRefused'],
      )
    })

    it('exits 1 for a lone Deployment that only its image gives away', async () => {
      const lone = await plane.api.create(
        deployment('default', 'issuing', {image: 'example.test/cert-manager-controller:v1.15.0'}),
      )
      assertExit(await check(), 1)
      await plane.api.delete(lone)
    })

    it('exits 1 for CRDs alone, where the API server accepts any request', async () => {
      await installCrds(plane.api)
      const [whole, installed] = await Promise.all([check(), check('--installed')])
      assertExit(whole, 1)
      assert.equal(stage(whole, 'api').reason, 'NotMutated')
      assertExit(installed, 1)
    })

    it('refuses a bad version, retry interval or argument', async () => {
      const results = await Promise.all(
        ['--min-version latest', '--retry-interval 0', 'api'].map((flags) => check(flags)),
      )
      for (const result of results) assertExit(result, 2)
    })

    it('waits through the install, and passes once it works', async () => {
      const waiting = plane.start('certmanager check --wait 120s --interval 200ms')
      await waiting.untilStderr(/MutatingWebhookConfiguration|no webhook|unchanged/)
      await certManager.install()
      assertExit(await waiting.result, 0)
    })
  })

  describe('check, on a working install', () => {
    it('reports four stages, the version and the namespace, and stores nothing', async () => {
      const result = await check('--strict')
      assertExit(result, 0)
      assert.deepEqual(
        result.report.findings.map(({id}) => id),
        ['installed', 'components', 'wiring', 'api'],
      )
      assert.equal(stage(result, 'installed').message, `cert-manager v1.16.2 in namespace ${certManager.namespace}`)
      assert.ok(certManager.webhook.requests.every(({dryRun}) => dryRun))
      assert.deepEqual(await plane.api.list(REQUESTS), [])
    })

    it('makes no dry run with --installed, and compares --min-version by number', async () => {
      const calls = certManager.webhook.requests.length
      const [met, unmet] = await Promise.all(
        ['1.9', 'v1.16.10'].map((least) => check(`--installed --min-version ${least}`)),
      )
      assertExit(met, 0)
      assertExit(unmet, 1)
      assert.deepEqual(reasonsOf(unmet.report.blockers), ['VersionTooOld'])
      assert.equal(certManager.webhook.requests.length, calls)
    })

    it('gives a user who may only do the dry runs their verdict, with an advisory', async () => {
      const {kubeconfig} = await plane.user([DRY_RUN_RIGHT], {namespace: 'default'})
      const [result, ...unseen] = await Promise.all(
        ['', '--installed', '--min-version 1.0', '-n kube-system'].map((flags) => check(flags, {kubeconfig})),
      )
      assertExit(result, 0)
      assert.ok(reasonsOf(result.report.advisories).includes('Forbidden'))
      for (const other of unseen) assertExit(other, 4)
      assert.match(unseen.at(-1).report.message, /^API: .*cannot create resource "certificaterequests"/)
    })

    it('cannot tell in a namespace that is absent, is being deleted or opts out of validation', async () => {
      const labels = {'cert-manager.io/disable-validation': 'true'}
      await plane.api.create({apiVersion: 'v1', kind: 'Namespace', metadata: {name: 'exempt', labels}})
      const leaving = {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: {name: 'leaving', finalizers: ['example.test/hold']},
      }
      await plane.api.delete(await plane.api.create(leaving))
      await until(async () => (await check('-n leaving')).code !== 0)
      const results = await Promise.all([check('-n absent'), check('-n leaving'), check('-n exempt')])
      for (const result of results) assertExit(result, 4)
      assert.deepEqual(
        results.map((result) => stage(result, 'api').reason),
        ['NamespaceNotFound', 'NotAdmittedYet', 'ValidationDisabled'],
      )
    })

    it('is not ready while no process of the controller leads, unless it elects no leader', async () => {
      const lease = await certManager.lead(new Date(0))
      const expired = await check()
      await plane.api.delete(lease)
      const absent = await check()
      for (const result of [expired, absent]) assertExit(result, 1)
      assert.deepEqual(
        [expired, absent].flatMap(({report}) => reasonsOf(report.blockers)),
        ['LeaseExpired', 'NoLeader'],
      )

      const [controller] = certManager.components
      const {containers} = controller.spec.template.spec
      const run = (args) =>
        plane.api.patch(controller, {spec: {template: {spec: {containers: [{...containers[0], args}]}}}})
      await run([...containers[0].args, '--leader-elect=false'])
      await untilWorking()
      await Promise.all([run(containers[0].args), certManager.lead()])
      await untilWorking()
    })

    it('names cainjector when the CA has changed, even while the dry runs still get through', async () => {
      await certManager.holdCa((await createAuthority()).cert)
      const results = await Promise.all([
        check(),
        plane.run('validate validatingwebhookconfiguration/pki-webhook -o json'),
      ])
      await certManager.holdCa(plane.ca)
      for (const result of results) {
        assertExit(result, 1)
        assert.deepEqual(reasonsOf(result.report.blockers), ['CABundleMismatch'])
        assert.match(result.report.message, /cainjector/)
      }
    })

    it('warns of a second install', async () => {
      const rival = await plane.api.create(component(await plane.api.namespace(), 'second', 'controller'))
      const result = await check()
      await plane.api.delete(rival)
      assertExit(result, 0)
      assert.deepEqual(reasonsOf(result.report.advisories), ['MultipleInstalls'])
    })

    it('retries a flaky webhook, unless told not to', async () => {
      const dropFirst = (count) => {
        certManager.webhook.behaviour = (...call) => (count-- > 0 ? drop : likeCertManager)(...call)
      }
      dropFirst(1)
      assertExit(await check(), 1)
      dropFirst(1)
      assertExit(await plane.run('certmanager check --retry-for 60s'), 0)
    })

    it('is not ready without a ready endpoint, even while the dry runs still get through', async () => {
      const slices = {apiVersion: 'discovery.k8s.io/v1', kind: 'EndpointSlice', namespace: certManager.namespace}
      await plane.api.patch(certManager.service, {spec: {selector: {app: 'other'}}})
      await until(async () => (await plane.api.list(slices)).every(({endpoints}) => !endpoints?.length))
      const result = await check()
      await plane.api.patch(certManager.service, {spec: {selector: certManager.service.spec.selector}})
      assertExit(result, 1)
      assert.deepEqual([stage(result, 'wiring').reason, stage(result, 'api').state], ['NoReadyEndpoints', 'ready'])
      await untilWorking()
    })
  })

  describe('check, on a broken install', () => {
    async function assertBroken(code, reason, text) {
      const result = await check()
      assertExit(result, code)
      assert.equal(stage(result, 'api').reason, reason)
      assert.match(result.report.blockers.find(({id}) => id === 'api').message, text)
    }

    // --probe, which reads a dry run's answer in the same way, is tested against all of them.
    for (const failure of CALL_FAILURES.filter(({closed, bundle}) => closed || bundle === '')) {
      it(`says ${failure.reason} when the webhook ${failure.when}`, async () => {
        await certManager.arrange(failure)
        await assertBroken(1, failure.reason, failure.text)
      })
    }

    it('names an empty CA bundle once, though both configurations have it', async () => {
      await certManager.arrange(CALL_FAILURES.find(({bundle}) => bundle === ''))
      const {report} = await check()
      assert.equal(reasonsOf(report.blockers).filter((reason) => reason === 'CABundleMissing').length, 1)
    })

    it('tells a webhook that does not mutate, does not validate, or denies everything', async () => {
      await certManager.arrange()
      certManager.webhook.behaviour = (call) => (call.path === '/mutate' ? allow() : likeCertManager(call))
      await assertBroken(1, 'NotMutated', /mutating webhook/)
      certManager.webhook.behaviour = (call) => (call.path === '/mutate' ? likeCertManager(call) : allow())
      await assertBroken(1, 'NotValidated', /validating webhook/)
      certManager.webhook.behaviour = deny('username must match')
      await assertBroken(1, 'ValidRequestDenied', /username must match/)
    })

    it("does not take another policy's denial for cert-manager's", async () => {
      const [own] = certManager.configuration('Mutating', {service: {path: '/policy'}}).webhooks
      certManager.webhook.behaviour = (call) =>
        call.path === '/policy' ? deny('needs an owner')() : likeCertManager(call)
      const policy = await plane.api.create(
        webhookConfiguration('Mutating', {name: 'policy'}, {...own, name: 'policy.example.test'}),
      )
      await certManager.untilAnswer(/needs an owner/)
      await assertBroken(4, 'DeniedByOtherPolicy', /policy\.example\.test.*needs an owner/).finally(() =>
        plane.api.delete(policy),
      )
    })

    it('names the root cause in a component, and one that is scaled to 0', async () => {
      await certManager.arrange()
      const [controller, , cainjector] = certManager.components
      await plane.api.patch(cainjector, {spec: {replicas: 0}})
      await plane.kubelet.set('example.test/controller:1', 'crash')
      await until(async () => !(await plane.api.get(controller)).status.availableReplicas)
      await until(
        async () =>
          (await plane.api.get(cainjector)).status.observedGeneration > 1 &&
          !(await plane.api.get(cainjector)).status.replicas,
      )
      const result = await check()
      assertExit(result, 1)
      assert.deepEqual(reasonsOf(result.report.blockers).sort(), ['CrashLoopBackOff', 'ScaledToZero'])
      assert.equal(stage(result, 'api').state, 'ready')
    })
  })

  describe('describe certificate', () => {
    const conditions = (type, status, reason, message) => ({conditions: [{type, status, reason, message}]})

    async function create(apiVersion, kind, owner, spec, status) {
      const {namespace, uid} = owner.metadata
      const ownerReferences = uid && [
        {apiVersion: owner.apiVersion, kind: owner.kind, name: 'web', uid, controller: true},
      ]
      return plane.api.create({apiVersion, kind, metadata: {namespace, name: 'web', ownerReferences}, spec, status})
    }

    async function issuingCertificate() {
      const place = {metadata: {namespace: await plane.api.namespace()}}
      const status = conditions('Ready', 'False', 'DoesNotExist', 'Issuing certificate as Secret does not exist')
      return [
        place,
        await create('cert-manager.io/v1', 'Certificate', place, {secretName: 'web', issuerRef: {name: 'web'}}, status),
      ]
    }

    const described = ({metadata}) => plane.run(`describe certificate/web -n ${metadata.namespace} -o json`)

    it('follows the chain to the challenge that blocks it', async () => {
      const [place, certificate] = await issuingCertificate()
      const issuerRef = {name: 'web'}
      const signing = {issuerRef, request: Buffer.from('BEGIN CERTIFICATE REQUEST').toString('base64')}
      const acme = 'acme.cert-manager.io/v1'
      await create('cert-manager.io/v1', 'Issuer', place, {selfSigned: {}}, conditions('Ready', 'True', 'IsReady'))
      const request = await create(
        REQUESTS.apiVersion,
        REQUESTS.kind,
        certificate,
        signing,
        conditions('Ready', 'False', 'Pending', 'Waiting on order'),
      )
      const order = await create(acme, 'Order', request, signing, {state: 'pending'})
      const spec = {
        issuerRef,
        type: 'HTTP-01',
        dnsName: 'example.test',
        url: 'u',
        authorizationURL: 'a',
        key: 'k',
        token: 't',
        solver: {},
      }
      await create(acme, 'Challenge', order, spec, {state: 'pending', reason: "wrong status code '404'"})

      const {report} = await described(place)
      assert.deepEqual(
        allFindings(report.findings).map(({ref}) => ref.kind),
        ['Certificate', 'CertificateRequest', 'Order', 'Challenge'],
      )
      assert.match(report.message, /HTTP-01 challenge for example\.test is pending: wrong status code '404'/)
    })

    it('tells a stuck renewal, which leaves it ready, from a change that is not issued yet', async () => {
      const [place, certificate] = await issuingCertificate()
      const issuing = (reason) =>
        plane.api.patchStatus(certificate, {
          conditions: [
            {type: 'Ready', status: 'True'},
            {type: 'Issuing', status: 'True', reason},
          ],
        })
      await issuing('ManuallyTriggered')
      const {report} = await described(place)
      assert.deepEqual([report.state, ...reasonsOf(report.advisories)], ['ready', 'RenewalStuck'])
      await issuing('SecretMismatch')
      assert.equal((await described(place)).report.state, 'pending')
    })

    it('names an issuer that is absent, and then one that is not ready', async () => {
      const [place] = await issuingCertificate()
      assert.deepEqual(reasonsOf((await described(place)).report.blockers), ['IssuerNotFound'])
      const status = conditions('Ready', 'False', 'ErrGetKeyPair', 'secrets "ca" not found')
      await create('cert-manager.io/v1', 'Issuer', place, {ca: {secretName: 'ca'}}, status)
      assert.deepEqual(reasonsOf((await described(place)).report.blockers), ['ErrGetKeyPair'])
    })
  })
})
