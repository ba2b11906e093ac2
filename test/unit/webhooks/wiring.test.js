import assert from 'node:assert/strict'
import {blocks} from '../../../src/model/finding.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {bootstrapCauses} from '../../../src/kinds/webhooks/bootstrap.ts'
import {webhooksCheck} from '../../../src/probes/cluster/webhooks.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {createAuthority} from '../../support/authority.js'
import {component} from '../../support/cert-manager.js'
import {allFindings, reasonsOf} from '../../support/findings.js'
import {deployment, pod} from '../../support/manifests.js'
import {base64, expired, tlsSecret} from '../../support/webhook-certificates.js'
import {clientConfig, readyEndpoint, webhookConfiguration, webhookService} from '../../support/webhook.js'

const HOST = 'hook.ops.svc'
const DAY_MS = 86_400_000

describe('webhook wiring', () => {
  let authority, stranger, serving

  before(async () => {
    ;[authority, stranger] = await Promise.all([createAuthority(), createAuthority()])
    serving = await authority.issue({hosts: [HOST]})
  })

  /** A healthy webhook, after `change` has had its way with it. */
  async function look(change) {
    const service = webhookService('ops', 'hook', 443, {app: 'hook'})
    const configuration = webhookConfiguration(
      'Validating',
      {name: 'hook'},
      {clientConfig: clientConfig(service, authority.cert)},
    )
    const objects = {
      configuration,
      service,
      slice: readyEndpoint(service),
      pod: pod('ops', 'hook', {podSpec: {volumes: [{name: 'cert', secret: {secretName: 'webhook-cert'}}]}}),
      secret: tlsSecret('ops', 'webhook-cert', serving),
    }
    const clock = {aheadMs: 0}
    await change({...objects, objects, clock, client: configuration.webhooks[0].clientConfig})
    const context = lookFor({read: new FileSource(Object.values(objects)), now: Date.now() + clock.aheadMs}, {})
    const found = await context.inspect(configuration)
    return {found, context, causes: await bootstrapCauses(configuration, context, found)}
  }

  const serve =
    (make) =>
    async ({objects}) =>
      (objects.secret = tlsSecret('ops', 'webhook-cert', await make()))
  const injectFrom = (configuration, annotation, source) =>
    (configuration.metadata.annotations = {[`cert-manager.io/${annotation}`]: source})

  const VERDICTS = [
    ['is healthy', () => {}, 'Wired'],
    ['has no Service', ({service}) => (service.metadata.name = 'other'), 'ServiceNotFound'],
    ['names a port that the Service lacks', ({client}) => (client.service.port = 8443), 'ServicePortNotFound'],
    ['leaves the port to default to 443', ({client}) => delete client.service.port, 'Wired'],
    ['has only an unready endpoint', ({slice}) => (slice.endpoints[0].conditions.ready = false), 'NoReadyEndpoints'],
    ['has an endpoint with no conditions', ({slice}) => (slice.endpoints[0].conditions = {}), 'Wired'],
    ['has endpoints only for another port', ({slice}) => (slice.ports[0].name = 'metrics'), 'NoReadyEndpoints'],
    [
      'is behind an ExternalName',
      ({service}) => (service.spec = {type: 'ExternalName', externalName: 'a.test'}),
      'Wired',
    ],
    ['has no bundle', ({client}) => delete client.caBundle, 'CABundleMissing'],
    [
      'has a url and no bundle',
      ({configuration}) => (configuration.webhooks[0].clientConfig = {url: 'https://a.test'}),
      'Wired',
    ],
    ['has a placeholder for a bundle', ({client}) => (client.caBundle = 'Cg=='), 'CABundleInvalid'],
    [
      'has a bundle of broken PEM',
      ({client}) => (client.caBundle = base64(authority.cert.replace('MII', 'AAA'))),
      'CABundleInvalid',
    ],
    ['has an expired bundle', ({clock}) => (clock.aheadMs = 60 * DAY_MS), 'CABundleExpired'],
    ['has a bundle from the future', ({clock}) => (clock.aheadMs = -DAY_MS), 'CABundleNotYetValid'],
    ['is seen by a clock that is a minute behind', ({clock}) => (clock.aheadMs = -60_000), 'Wired'],
    [
      'keeps an expired certificate beside the new CA',
      async ({client}) => (client.caBundle = base64((await expired(serving, stranger)).cert + authority.cert)),
      'Wired',
    ],
    ['trusts its serving certificate itself', ({client}) => (client.caBundle = base64(serving.cert)), 'Wired'],
    ["serves another CA's certificate", serve(() => stranger.issue({hosts: [HOST]})), 'CABundleMismatch'],
    [
      'serves a certificate for another name',
      serve(() => authority.issue({hosts: ['hook.ops']})),
      'CertificateNameMismatch',
    ],
    [
      "has no pod yet, and will serve another CA's certificate",
      async ({objects}) => {
        objects.pod = deployment('ops', 'hook', {podSpec: {volumes: objects.pod.spec.volumes}})
        objects.secret = tlsSecret('ops', 'webhook-cert', await stranger.issue({hosts: [HOST]}))
      },
      'CABundleMismatch',
    ],
    ['has a ready pod, but no certificate yet', ({secret}) => delete secret.data, 'ServingSecretEmpty'],
    [
      'mounts an empty Secret that may be for something else',
      ({pod, secret}) => {
        pod.spec.volumes[0].secret.secretName = secret.metadata.name = 'db-tls'
        delete secret.data
      },
      'Wired',
    ],
    ['serves a wildcard certificate', serve(() => authority.issue({hosts: ['*.ops.svc']})), 'Wired'],
    ['serves an expired certificate', serve(() => expired(serving, authority)), 'ServingCertificateExpired'],
    [
      "mounts only a database's certificate",
      async ({objects}) => {
        objects.pod.spec.volumes[0].secret.secretName = 'db-tls'
        objects.secret = tlsSecret('ops', 'db-tls', await stranger.issue({hosts: ['db.test']}))
      },
      'Wired',
    ],
    [
      'mounts only the CA that it issues its own certificate from',
      ({objects}) => {
        objects.pod.spec.volumes[0].secret.secretName = 'cacerts'
        objects.secret = tlsSecret('ops', 'cacerts', authority)
      },
      'Wired',
    ],
  ]
  for (const [when, change, reason] of VERDICTS) {
    it(`says ${reason}, as a target and in the cluster check, of a webhook that ${when}`, async () => {
      const {found, context} = await look(change)
      for (const each of [found, await webhooksCheck(context)]) {
        assert.deepEqual([each.state, each.reason], [reason === 'Wired' ? 'ready' : 'pending', reason])
      }
    })
  }

  it('shows webhooks that share a server as one', async () => {
    const {found} = await look(({configuration: {webhooks}}) => webhooks.push({...webhooks[0], name: 'b.test'}))
    assert.deepEqual(
      found.parts.map(({title}) => title),
      ['Webhook check.example.test and 1 more'],
    )
  })

  for (const [when, change, reason] of [
    ['the input holds no EndpointSlice', ({objects}) => delete objects.slice, 'NotSeen'],
    ['the input holds no Secret', ({objects}) => delete objects.secret, 'NotSeen'],
    ['the Secret of a running server is gone', ({secret}) => (secret.metadata.name = 'other'), 'ServingSecretMissing'],
  ]) {
    it(`notes that ${when}, and judges by the rest`, async () => {
      const {found} = await look(change)
      assert.equal(found.state, 'ready')
      assert.deepEqual(reasonsOf(allFindings([found]).filter(({advisory}) => advisory)), [reason])
    })
  }

  it('lets a broken webhook that fails open block as a target, but not the cluster', async () => {
    const {found, context} = await look(({configuration, slice}) => {
      configuration.webhooks[0].failurePolicy = 'Ignore'
      slice.endpoints = []
    })
    assert.deepEqual([blocks(found), blocks(await webhooksCheck(context))], [true, false])
  })

  describe('while the CA bundle is not injected', () => {
    const restarted = (restartCount, exitCode) => ({
      containerStatuses: [{name: 'app', ready: false, restartCount, lastState: {terminated: {exitCode}}}],
    })
    const certificate = (status) => ({
      apiVersion: 'cert-manager.io/v1',
      kind: 'Certificate',
      metadata: {namespace: 'ops', name: 'serving'},
      spec: {secretName: 'webhook-cert'},
      status: {conditions: [{type: 'Ready', status, reason: 'DoesNotExist'}]},
    })
    const STAGES = [
      ['the Secret is absent', ({secret}) => (secret.metadata.name = 'other'), ['ServingSecretMissing']],
      ['the Secret is empty', ({secret}) => (secret.data = {'tls.crt': '', 'tls.key': ''}), ['ServingSecretEmpty']],
      ['the pod has restarted once, cleanly', ({pod}) => (pod.status = restarted(1, 0)), ['LoadingCertificate']],
      ['the pod crashes with its certificate', ({pod}) => (pod.status = restarted(4, 1)), []],
      [
        'one clean restart left the Secret empty',
        ({pod, secret}) => ([pod.status, secret.data] = [restarted(1, 0), {}]),
        ['ServingSecretEmpty'],
      ],
      [
        'the Certificate is not issued',
        ({configuration, objects}) => {
          injectFrom(configuration, 'inject-ca-from', 'ops/serving')
          objects.certificate = certificate('False')
        },
        ['DoesNotExist'],
      ],
      [
        'cainjector is scaled to 0',
        ({configuration, objects}) => {
          injectFrom(configuration, 'inject-ca-from', 'ops/serving')
          objects.certificate = certificate('True')
          objects.cainjector = {
            ...component('pki', 'pki', 'cainjector', {replicas: 0}),
            status: {observedGeneration: 1},
          }
        },
        ['ScaledToZero'],
      ],
      [
        'the CA Secret does not allow it',
        ({configuration}) => injectFrom(configuration, 'inject-ca-from-secret', 'ops/webhook-cert'),
        ['InjectionNotAllowed'],
      ],
      [
        'the CA Secret is absent',
        ({configuration}) => injectFrom(configuration, 'inject-ca-from-secret', 'ops/ca'),
        ['CASourceNotFound'],
      ],
    ]
    for (const [when, change, reasons] of STAGES) {
      it(`gives ${reasons[0] ?? 'no cause of its own'} when ${when}`, async () => {
        const {causes} = await look((setup) => delete setup.client.caBundle && change(setup))
        assert.deepEqual(reasonsOf(causes), reasons)
      })
    }

    it('leads with the deadlock when the pod crashes without its certificate', async () => {
      const {found, causes} = await look(({client, pod, secret}) => {
        delete client.caBundle
        pod.status = restarted(4, 1)
        secret.data = {}
      })
      assert.deepEqual([found.reason, causes], ['BootstrapDeadlock', []])
      assert.match(found.message, /^bootstrap deadlock: .*; the CA bundle is empty/)
    })

    it('does not blame a crash on an optional Secret that is absent', async () => {
      const {found, causes} = await look(({client, pod}) => {
        delete client.caBundle
        pod.status = restarted(4, 1)
        pod.spec.volumes = [{name: 'cacerts', secret: {secretName: 'cacerts', optional: true}}]
      })
      assert.deepEqual([found.reason, causes], ['CABundleMissing', []])
    })

    it('names the injector', async () => {
      const {found} = await look(
        ({client, configuration}) =>
          delete client.caBundle && injectFrom(configuration, 'inject-ca-from', 'ops/serving'),
      )
      assert.match(found.message, /cainjector has not injected it yet from Certificate ops\/serving/)
    })
  })
})
