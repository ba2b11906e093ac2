import assert from 'node:assert/strict'
import {createRequire} from 'node:module'

import {KubeConfig} from '@kubernetes/client-node'

import {barePlane} from '../support/index.js'
import {configMap} from '../support/settled.js'

describe('the built library, on a cluster', () => {
  let check, plane, namespace
  before(async () => {
    ;({check} = createRequire(import.meta.url)('../../dist/index.cjs'))
    plane = await barePlane()
    namespace = await plane.api.namespace()
    await plane.api.create(configMap(namespace, 'flag'))
  })

  it('takes a KubeConfig of client-node', async () => {
    const kubeconfig = new KubeConfig()
    kubeconfig.loadFromFile(plane.kubeconfig)
    assert.equal((await check({targets: ['cm/flag'], namespace, kubeconfig})).state, 'ready')
  })

  it("takes one with a Pod's token file, as loadFromCluster makes it", async () => {
    const kubeconfig = new KubeConfig()
    kubeconfig.loadFromClusterAndUser(
      {name: 'inCluster', server: plane.server, caFile: plane.authority.certFile},
      {name: 'pod', authProvider: {name: 'tokenFile', config: {tokenFile: plane.write('pod-token', plane.token)}}},
    )
    assert.equal((await check({targets: ['cm/flag'], namespace, kubeconfig})).state, 'ready')
  })

  it('asks for a release, a fleet and cert-manager', async () => {
    const {kubeconfig} = plane
    const [release, fleet, certManager] = await Promise.all([
      check({kubeconfig, namespace, releases: ['shop']}),
      check({kubeconfig, namespace, targets: ['cm/flag'], allContexts: true}),
      check({kubeconfig, certManager: {installed: true}, retryFor: 0}),
    ])
    assert.deepEqual([release.state, fleet.findings[0].id, fleet.state], ['missing', 'context/test', 'ready'])
    assert.deepEqual([certManager.command, certManager.state], ['certmanager check', 'missing'])
  })
})
