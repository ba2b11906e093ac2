import assert from 'node:assert/strict'
import {clusterOptionsFrom} from '../../../src/check/cluster-options.ts'
import {ReadFault} from '../../../src/model/errors.ts'
import {liveReader, node, validate} from './fixtures.js'

const healthy = liveReader([node('a')])

describe('the api check', () => {
  const answering = (status, body) => validate([], {only: ['api']}, {...healthy, get: async () => ({status, body})})

  it('names each failing line of /readyz', async () => {
    const body =
      '[+]ping ok\n[-]etcd failed: reason withheld\n[-]poststarthook/rbac failed: not finished\nreadyz check failed'
    const {state, blockers} = await answering(500, body)
    assert.equal(state, 'pending')
    assert.deepEqual(
      blockers.map(({message, hint}) => [message, hint]),
      [
        ["the API server's etcd check fails", 'kubectl get --raw /readyz/etcd'],
        [
          "the API server's poststarthook/rbac check fails: not finished",
          'kubectl get --raw /readyz/poststarthook/rbac',
        ],
      ],
    )
  })

  for (const [status, body, reason] of [
    [200, '<html>Sign in</html>', 'BadResponse'],
    [200, '', 'BadResponse'],
    [500, '[+]ping ok', 'ServerError'],
    [503, 'no healthy upstream', 'ServerError'],
    [403, '{}', 'Forbidden'],
  ]) {
    it(`cannot tell from ${status} "${body}"`, async () => {
      const {state, check} = await answering(status, body)
      assert.deepEqual([state, check('api').reason], ['unknown', reason])
    })
  }

  for (const [reason, meaning] of [
    ['DNSFailure', /not published yet/],
    ['PlaceholderAddress', /dns-controller/],
    ['ConnectionRefused', /has not started yet/],
    ['ConnectionClosed', /load balancer/],
    ['TLSError', /earlier cluster/],
    ['Unauthorized', /export the kubeconfig again/],
  ]) {
    it(`gives one blocker for ${reason}, with what it usually means`, async () => {
      const fail = () => Promise.reject(new ReadFault(reason, 'no way in'))
      const {state, blockers} = await validate([], {}, {...healthy, get: fail, list: fail})
      assert.deepEqual([state, blockers.map((blocker) => blocker.reason)], ['unknown', [reason]])
      assert.match(blockers[0].message, meaning)
    })
  }
})

describe('a forbidden read', () => {
  for (const [kind, checks] of [
    ['Node', 'nodes,node-groups,control-plane'],
    ['Pod', 'control-plane,critical-pods'],
    ['ConfigMap', 'node-groups'],
    ['Lease', 'control-plane'],
    ['DaemonSet', 'critical-pods'],
    ['APIService', 'apiservices'],
    ['MutatingWebhookConfiguration', 'webhooks'],
  ]) {
    it(`of ${kind} names the --skip that gets past it`, async () => {
      const refusal = new ReadFault('Forbidden', `cannot list ${kind}`)
      const read = {...healthy, list: (query) => (query.kind === kind ? Promise.reject(refusal) : healthy.list(query))}
      const {state, blockers} = await validate([], {}, read)
      assert.deepEqual([state, blockers.length], ['unknown', 1])
      assert.match(blockers[0].message, new RegExp(`^cannot list ${kind} .*--skip ${checks} `))
      assert.equal((await validate([], {skip: [checks]}, read)).state, 'ready')
    })
  }
})

describe("the cluster's flags", () => {
  it('take lists and repeats', async () => {
    const {checks} = await clusterOptionsFrom({only: ['nodes,api', 'webhooks'], skip: ['webhooks']})
    assert.deepEqual(checks, ['api', 'nodes'])
  })

  it('let --group replace a size from the file', async () => {
    const {groups} = await clusterOptionsFrom({
      instanceGroups: 'examples/instance-groups.yaml',
      group: ['nodes-a=1'],
    })
    assert.deepEqual(
      groups.find(({name}) => name === 'nodes-a'),
      {name: 'nodes-a', role: 'worker', size: 1},
    )
  })

  for (const [flags, message] of [
    [{only: ['node']}, /no check "node"; the checks are api, nodes/],
    [{only: ['']}, /no check ""/],
    [{only: ['api'], skip: ['api']}, /no check to run/],
    [{skip: ['nodes'], minNodes: 3}, /minNodes needs the nodes check/],
    [{group: ['a=-1']}, /not NAME=N/],
    [{instanceGroups: 'no-such.yaml'}, /cannot read no-such.yaml/],
  ]) {
    it(`refuse ${JSON.stringify(flags)}`, () =>
      assert.rejects(clusterOptionsFrom(flags), {name: 'UsageError', message}))
  }
})
