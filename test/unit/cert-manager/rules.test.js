import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {judge} from '../../../src/kinds/judge.ts'
import {sharedData} from '../../support/project.js'

const NOW = Date.parse('2026-06-01T00:00:00Z')
const [PAST, FUTURE] = ['2026-05-01T00:00:00Z', '2026-07-01T00:00:00Z']

const condition = (type, status, reason, more) => ({type, status, reason, message: 'why', ...more})
const READY = condition('Ready', 'True', 'Ready')
const ABSENT = condition('Ready', 'False', 'DoesNotExist')
const GAVE_UP = condition('Issuing', 'False', 'Failed')

function verdictOn(kind, status) {
  const apiVersion = `${['Order', 'Challenge'].includes(kind) ? 'acme.' : ''}cert-manager.io/v1`
  return judge({apiVersion, kind, metadata: {name: 'web', generation: 2}, status}, NOW)
}

describe('cert-manager rules', () => {
  const CASES = [
    ['Certificate', 'has no status', undefined, 'pending NoStatus'],
    ['Certificate', 'is issued', {conditions: [READY], notAfter: FUTURE}, 'ready Ready'],
    ['Certificate', 'is being renewed', {conditions: [READY, condition('Issuing', 'True')]}, 'ready Ready'],
    ['Certificate', 'is being issued', {conditions: [ABSENT, condition('Issuing', 'True')]}, 'pending DoesNotExist'],
    [
      'Certificate',
      'was ready for an older spec',
      {conditions: [{...READY, observedGeneration: 1}]},
      'pending StaleGeneration',
    ],
    ['Certificate', 'has expired under Ready=True', {conditions: [READY], notAfter: PAST}, 'pending Expired'],
    ['Certificate', 'is not valid yet', {conditions: [READY], notBefore: FUTURE}, 'pending NotYetValid'],
    [
      'Certificate',
      'could not be issued',
      {conditions: [ABSENT, GAVE_UP], lastFailureTime: PAST},
      'failed IssuanceFailed',
    ],
    [
      'Certificate',
      'only counts its failures',
      {conditions: [ABSENT, GAVE_UP], failedIssuanceAttempts: 2},
      'failed IssuanceFailed',
    ],
    [
      'Certificate',
      'expired and could not be renewed',
      {conditions: [READY, GAVE_UP], lastFailureTime: PAST, notAfter: PAST},
      'failed Expired',
    ],
    [
      'Certificate',
      'is being tried again',
      {conditions: [ABSENT, condition('Issuing', 'True')], lastFailureTime: PAST},
      'pending DoesNotExist',
    ],
    [
      'Certificate',
      'failed for an older spec',
      {conditions: [ABSENT, {...GAVE_UP, observedGeneration: 1}], lastFailureTime: PAST},
      'pending DoesNotExist',
    ],
    ['Issuer', 'lacks its key', {conditions: [condition('Ready', 'False', 'ErrGetKeyPair')]}, 'pending ErrGetKeyPair'],
    [
      'ClusterIssuer',
      'is registered',
      {conditions: [condition('Ready', 'True', 'ACMEAccountRegistered')]},
      'ready ACMEAccountRegistered',
    ],
    ['CertificateRequest', 'is not approved', {}, 'pending NotApproved'],
    ['CertificateRequest', 'is only approved', {conditions: [condition('Approved', 'True')]}, 'pending NoStatus'],
    ['CertificateRequest', 'waits', {conditions: [condition('Ready', 'False', 'Pending')]}, 'pending Pending'],
    ['CertificateRequest', 'is issued', {conditions: [condition('Ready', 'True', 'Issued')]}, 'ready Issued'],
    ['CertificateRequest', 'has failed', {conditions: [condition('Ready', 'False', 'Failed')]}, 'failed Failed'],
    ['CertificateRequest', 'is denied', {conditions: [condition('Denied', 'True')]}, 'failed Denied'],
    ['CertificateRequest', 'is invalid', {conditions: [condition('InvalidRequest', 'True')]}, 'failed InvalidRequest'],
    ['Order', 'is valid', {state: 'valid'}, 'ready Valid'],
    ['Order', 'is only "ready"', {state: 'ready'}, 'pending Finalizing'],
    ['Order', 'has errored', {state: 'errored'}, 'failed Errored'],
    ['Order', 'is in a new state', {state: 'paused'}, 'unknown UnrecognizedStatus'],
    ['Challenge', 'has no status', undefined, 'pending NoStatus'],
    ['Challenge', 'is processing', {state: 'processing'}, 'pending Processing'],
    ['Challenge', 'is invalid', {state: 'invalid'}, 'failed Invalid'],
  ]
  for (const [kind, when, status, expected] of CASES) {
    it(`${kind} that ${when} is ${expected}`, () => {
      const {state, reason} = verdictOn(kind, status)
      assert.equal(`${state} ${reason}`, expected)
    })
  }

  it('keeps a valid Certificate ready when its renewal fails, with an advisory', () => {
    const {state, advisories} = verdictOn('Certificate', {
      conditions: [READY, GAVE_UP],
      lastFailureTime: PAST,
      notAfter: FUTURE,
    })
    assert.deepEqual([state, advisories[0].reason], ['ready', 'RenewalFailed'])
  })

  it("agrees with Argo CD's labels", function () {
    const corpus = sharedData('corpus/health.jsonl') ?? this.skip()
    const rows = readFileSync(corpus, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const ours = rows.filter(({id}) => id.startsWith('cert-manager.io/'))
    assert.ok(ours.length > 0)
    for (const {id, label, object} of ours) assert.equal(judge(object, NOW).state === 'ready', label === 'Healthy', id)
  })
})
