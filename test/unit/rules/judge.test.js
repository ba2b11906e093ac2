import assert from 'node:assert/strict'
import fc from 'fast-check'
import {STATES} from '../../../src/model/state.ts'
import {pending, ready} from '../../../src/model/verdict.ts'
import {judge} from '../../../src/kinds/judge.ts'
import {conditions, judges, NOW, objectOf} from './custom-objects.js'

const WIDGET = 'Widget.example.test'
const deleting = {deletionTimestamp: '2025-12-31T00:00:00Z', finalizers: ['example.test/a', 'example.test/b']}
const widget = (status, metadata) => objectOf(WIDGET, {status, metadata})

describe('judging any kind', () => {
  judges([
    [
      'a ready object being deleted',
      widget(conditions('Ready=True'), deleting),
      'pending Terminating',
      /test\/a, .*test\/b/,
    ],
    ['a ConfigMap being deleted', objectOf('ConfigMap', {metadata: deleting}), 'pending Terminating'],
    ['a stale status', widget({observedGeneration: 1, ...conditions('Ready=True')}), 'pending StaleGeneration', /1.*2/],
    ['a stale generation as text', widget({observedGeneration: '1', phase: 'Ready'}), 'pending StaleGeneration'],
    ['a stale Ready', widget(conditions(['Ready=True', {observedGeneration: 1}])), 'pending StaleGeneration'],
    ['a stale failure', widget({observedGeneration: 1, ...conditions('Stalled=True')}), 'pending StaleGeneration'],
    ['a status from a restored backup', widget({observedGeneration: 7, ...conditions('Ready=True')}), 'ready'],
    ['a Secret', objectOf('Secret'), 'ready Exists'],
    ['a Role', objectOf('Role.rbac.authorization.k8s.io'), 'ready Exists'],
    ['a quota', objectOf('ResourceQuota', {status: {used: {pods: '3'}}}), 'ready Exists'],
    [
      'a FlowSchema',
      objectOf('FlowSchema.flowcontrol.apiserver.k8s.io', {status: conditions('Dangling=False')}),
      'ready',
    ],
    ['a kind in the wrong built-in group', objectOf('Deployment'), 'pending NoStatus'],
    ['a custom kind named like a plain one', objectOf('Secret.example.test'), 'pending NoStatus'],
  ])

  const withRule = (object, verdict) =>
    judge(object, NOW, {userRules: [{apiVersion: 'example.test/v1', judge: () => verdict}]})

  it("lets a user's rule replace ours, but not outrank deletion or staleness", () => {
    assert.equal(withRule(widget(conditions('Ready=False')), ready('Mine')).reason, 'Mine')
    assert.equal(withRule(widget({}, deleting), ready('Mine')).reason, 'Terminating')
    assert.equal(withRule(widget({observedGeneration: 1}), ready('Mine')).reason, 'StaleGeneration')
  })

  it('lets a rule refine a deletion, and keeps its replica counts', () => {
    const verdict = withRule(
      widget({}, deleting),
      pending('DELETING', 'draining', {fact: 'deleting', replicas: {ready: 1}}),
    )
    assert.deepEqual([verdict.reason, verdict.replicas], ['DELETING', {ready: 1}])
    assert.match(verdict.message, /finalizers .*; draining$/)
  })

  it('names a pause sooner than the stale generation that it causes', () => {
    const paused = pending('Paused', '', {fact: 'paused'})
    assert.equal(withRule(widget({observedGeneration: 1}), paused).reason, 'Paused')
  })

  for (const reason of ['Paused', 'Suspended', 'CREATING', 'UPDATING', 'FAILED', 'NoStatus']) {
    it(`is not steered by a controller's reason ${reason}`, () => {
      const stale = widget({observedGeneration: 1, conditions: [{type: 'Ready', status: 'False', reason}]})
      assert.equal(judge(stale, NOW).fact, 'stale')
    })
  }
})

describe('judging arbitrary JSON', () => {
  const KEYS = `conditions type status reason message phase state health sync ready replicas readyReplicas error parents
    updatedReplicas observedGeneration lastTransitionTime parentRefs parentRef listeners name nodeSets count resources
    operationState connectorStatus tasks currentPodHash forProvider workloadRef paused __proto__ constructor toString`
  const WORDS = 'True False Unknown Ready Stalled Accepted Failed Running Healthy Synced FAILED Paused 1/2 3-abc'
  const TYPES = `${WIDGET} Backup.example.test Application.argoproj.io Rollout.argoproj.io Workflow.argoproj.io
    Gateway.gateway.networking.k8s.io HTTPRoute.gateway.networking.k8s.io KafkaConnector.kafka.strimzi.io
    Cluster.postgresql.cnpg.io Elasticsearch.elasticsearch.k8s.elastic.co ScaledObject.keda.sh NodeClaim.karpenter.sh
    ExternalSecret.external-secrets.io ClusterExternalSecret.external-secrets.io Provider.pkg.crossplane.io
    HelmRepository.source.toolkit.fluxcd.io CertificateSigningRequest.certificates.k8s.io ComponentStatus
    Deployment.apps Pod Job.batch Cluster.cluster.x-k8s.io Certificate.cert-manager.io`
  const oneOf = (words) => fc.constantFrom(...words.split(/\s+/))
  const {value, record} = fc.letrec((tie) => ({
    record: fc.dictionary(oneOf(KEYS), tie('value'), {maxKeys: 6}),
    value: fc.oneof(
      {maxDepth: 4},
      oneOf(WORDS),
      fc.nat(3),
      fc.jsonValue({maxDepth: 1}),
      tie('record'),
      fc.array(tie('record'), {maxLength: 3}),
    ),
  }))
  const fields = fc.record({spec: fc.oneof(record, value), status: fc.oneof(record, value)})
  const options = {seed: 1, numRuns: 1500}

  it('always gives a state and a CamelCase reason', () => {
    fc.assert(
      fc.property(oneOf(TYPES), fields, (type, rest) => {
        const {state, reason, message} = judge(objectOf(type, rest), NOW)
        assert.ok(STATES.includes(state))
        assert.match(reason, /^[A-Z][A-Za-z0-9]*$/)
        assert.equal(typeof message, 'string')
      }),
      options,
    )
  })

  it('never calls an unfamiliar kind ready unless its Ready condition, if any, is True', () => {
    fc.assert(
      fc.property(record, oneOf('False Unknown'), (status, word) => {
        assert.notEqual(judge(widget({...status, ...conditions(`Ready=${word}`)}), NOW).state, 'ready')
      }),
      options,
    )
  })
})
