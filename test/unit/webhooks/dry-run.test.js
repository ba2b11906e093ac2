import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {ReadFault} from '../../../src/model/errors.ts'
import {admissionFindings} from '../../../src/probes/dry-run/admission.ts'
import {readDryRun} from '../../../src/probes/dry-run/answer.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {sharedData} from '../../support/project.js'

const refusal = (status, message) => ({status, body: JSON.stringify({kind: 'Status', message})})
const failedCall = (why) => `Internal error occurred: failed calling webhook "a.test": failed to call webhook: ${why}`

describe('the answer to a dry run', () => {
  // The failures that a real API server can be made to give are in webhooks.e2e.js.
  const CASES = [
    [
      500,
      failedCall('tls: failed to verify certificate: x509: certificate specifies an incompatible key usage'),
      'pending WebhookTLSError',
    ],
    [500, failedCall('dial tcp 10.0.0.1:443: connect: no route to host'), 'pending WebhookUnreachable'],
    [
      500,
      failedCall('an error on the server ("dial db: connection refused") has prevented the request'),
      'pending WebhookServerError',
    ],
    [500, failedCall('something new'), 'pending WebhookCallFailed'],
    [
      500,
      'conversion webhook for a.test/v2, Kind=W failed: Post "https://h": service "h" not found',
      'pending ServiceNotFound',
    ],
    [500, `admission webhook "b.test" denied the request: ${failedCall('EOF')}`, 'pending DeniedForNow'],
    [503, 'admission webhook "b.test" denied the request: try again', 'pending DeniedForNow'],
    [429, 'admission webhook "b.test" denied the request: slow down', 'pending DeniedForNow'],
    [409, 'admission webhook "b.test" denied the request: it exists', 'failed Denied'],
    [
      500,
      'failed to create typed patch object (a/b; /v1, Kind=Pod): .x: field not declared in schema',
      'failed Invalid',
    ],
    [403, 'admission webhook "b.test" denied the request: User "x" cannot do that', 'failed Denied'],
    [422, `pods "p" is forbidden: ValidatingAdmissionPolicy 'v' with binding 'b' denied request: no`, 'failed Denied'],
    [403, 'pods "p" is forbidden: violates PodSecurity "restricted:latest"', 'failed Denied'],
    [403, 'pods is forbidden: User "x" cannot create resource "pods": RBAC: role "r" not found', 'unknown Forbidden'],
    [403, 'blocked by a proxy', 'unknown Forbidden'],
    [403, 'pods "p" is forbidden: exceeded quota: q', 'pending NotAdmittedYet'],
    [
      403,
      'pods "p" is forbidden: error looking up service account a/b: serviceaccount "b" not found',
      'pending NotAdmittedYet',
    ],
    [401, 'Unauthorized', 'unknown Unauthorized'],
    [500, 'etcdserver: leader changed', 'unknown ServerError'],
  ]
  for (const [status, text, expected] of CASES) {
    it(`is ${expected} for ${status} ${text}`, () => {
      const {state, reason, message} = readDryRun(refusal(status, text)).verdict
      assert.equal(`${state} ${reason}`, expected)
      assert.ok(message.includes(text))
    })
  }

  it("does not take a proxy's page for admission, or for an absent kind", () => {
    for (const status of [200, 404])
      assert.equal(readDryRun({status, body: '<html>Sign in</html>'}).verdict.state, 'unknown')
  })
})

describe('--probe', () => {
  function probe(objects, response) {
    const read = Object.assign(new FileSource([]), {dryRun: async () => response})
    return admissionFindings(objects, 'shop', {read, now: 0})
  }
  const object = (kind, name, rest) => ({apiVersion: 'v1', kind, metadata: {name}, ...rest})

  it('hides the values of a Secret that a denial quotes', async () => {
    const secret = object('Secret', 's', {data: {a: 'aHVudGVyMg=='}, stringData: {b: 'swordfish'}})
    const [{message}] = await probe(
      [secret],
      refusal(400, 'admission webhook "w" denied the request: hunter2 aHVudGVyMg== swordfish'),
    )
    assert.match(message, /request: \[redacted\] \[redacted\] \[redacted\]$/)
  })

  it('tells a dry run that hangs from an API server that does', async () => {
    const silence = () => Promise.reject(new ReadFault('NoAnswer', 'no answer in time'))
    const verdictWith = async (get) => {
      const read = Object.assign(new FileSource([]), {dryRun: silence, get})
      const [{state, reason}] = await admissionFindings([object('ConfigMap', 'c')], 'shop', {read, now: 0})
      return `${state} ${reason}`
    }
    assert.equal(await verdictWith(async () => ({status: 200, body: '{}'})), 'pending AdmissionTimeout')
    assert.equal(await verdictWith(silence), 'unknown NoAnswer')
  })

  it('says when the absent namespace is in the same input, which no wait would mend', async () => {
    const [settings, namespace] = await probe(
      [object('ConfigMap', 'c'), object('Namespace', 'shop')],
      refusal(404, 'namespaces "shop" not found'),
    )
    assert.match(settings.message, /a dry run stores nothing/)
    assert.deepEqual([settings.ref.namespace, namespace.ref.namespace], ['shop', undefined])
  })
})

describe("the recorded answers of real webhooks' API server", () => {
  it('are pending while a webhook starts, and failed only for a denial that is final', function () {
    const lines = readFileSync(sharedData('recordings/api-errors.jsonl') ?? this.skip(), 'utf8')
      .trim()
      .split('\n')
    const STATES = {404: 'missing', 409: 'failed', 500: 'pending', 503: 'pending'}
    for (const {code, message} of lines.map(JSON.parse).filter((line) => line.message)) {
      const {state, reason} = readDryRun(refusal(code ?? 404, message)).verdict
      assert.equal(state, STATES[code ?? 404], message)
      assert.notEqual(reason, 'WebhookCallFailed', message)
    }
  })
})
