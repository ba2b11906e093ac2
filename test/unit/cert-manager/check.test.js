import assert from 'node:assert/strict'
import {ReadFault} from '../../../src/model/errors.ts'
import {stateOf} from '../../../src/model/roll-up.ts'
import {certManagerProbe} from '../../../src/probes/cert-manager/probe.ts'
import {installsAmong, versionOf} from '../../../src/kinds/cert-manager/components.ts'
import {judgeVersion} from '../../../src/probes/cert-manager/version.ts'
import {FileSource} from '../../../src/sources/file-source.ts'
import {component} from '../../support/cert-manager.js'
import {deployment} from '../../support/manifests.js'

function labelled(name, labels, image) {
  const object = deployment('ops', name, {image})
  for (const [key, value] of Object.entries(labels))
    object.metadata.labels[key.includes('/') ? key : `app.kubernetes.io/${key}`] = value
  return object
}

describe('finding cert-manager', () => {
  const found = (deployments, known = []) =>
    installsAmong(deployments, known).flatMap((install) => Object.keys(install.deployments))

  it('goes by image, chart or name label', () => {
    assert.deepEqual(found([labelled('a', {}, 'mirror.test/cert-manager-webhook@sha256:0')]), ['webhook'])
    assert.deepEqual(found([labelled('a', {component: 'controller', 'helm.sh/chart': 'cert-manager-v1.16.2'})]), [
      'controller',
    ])
    assert.deepEqual(found([labelled('a', {component: 'cainjector', name: 'cainjector'})]), ['cainjector'])
  })

  it('knows a mirrored image by a default name or release alone, so that it is not installed twice', () => {
    const lone = [
      labelled('cert-manager', {}),
      labelled('cert-manager-webhook', {name: 'cert-manager'}),
      labelled('a', {name: 'cert-manager'}),
      labelled('a', {name: 'webhook', component: 'webhook', instance: 'cert-manager'}),
      labelled('cert-manager-exporter', {instance: 'cert-manager'}),
      labelled('dns', {component: 'webhook', instance: 'cert-manager', 'helm.sh/chart': 'dns-solver-1.0.0'}),
    ]
    assert.deepEqual(
      lone.map((each) => found([each])[0]),
      ['controller', 'webhook', 'controller', 'webhook', undefined, undefined],
    )
  })

  it('ignores DNS solvers and the webhooks of other projects', () => {
    const solver = labelled(
      'dns',
      {'helm.sh/chart': 'cert-manager-webhook-dns-1.0.0'},
      'a.test/cert-manager-webhook-dns:1',
    )
    assert.deepEqual(
      found([solver, labelled('tekton', {name: 'webhook', component: 'webhook', instance: 'default'})]),
      [],
    )
  })

  it('takes a renamed component from the release that the webhooks point to, but not from another chart in it', () => {
    const renamed = {name: 'pki', component: 'controller', instance: 'platform'}
    const known = [{namespace: 'ops', instance: 'platform'}]
    assert.deepEqual(found([labelled('a', renamed)], known), ['controller'])
    assert.deepEqual(found([labelled('a', {...renamed, 'helm.sh/chart': 'ingress-nginx-4.0.0'})], known), [])
  })

  it('reads the version from the label, else the chart, else the image', () => {
    const image = 'a.test:5000/cert-manager-controller:v1.3.0'
    const chart = {'helm.sh/chart': 'cert-manager-v1.2.0'}
    const versions = [{version: 'v1.1.0', ...chart}, chart, {version: 'canary'}].map((labels) =>
      versionOf(labelled('a', labels, image)),
    )
    assert.deepEqual(versions, ['v1.1.0', 'v1.2.0', 'v1.3.0'])
  })

  it('meets no minimum with a pre-release of it, or with no version', () => {
    const states = ['v1.16.0', 'v1.16.0-beta.1', undefined].map((version) => judgeVersion(version, '1.16').state)
    assert.deepEqual(states, ['ready', 'pending', 'unknown'])
  })
})

describe('certmanager check', () => {
  async function stateWith(objects, unreadable, inspecting = {}) {
    const files = new FileSource(objects)
    const read = Object.assign(new FileSource(objects), {
      list: (query) =>
        query.kind === unreadable ? Promise.reject(new ReadFault('Forbidden', 'no')) : files.list(query),
    })
    return stateOf(await certManagerProbe({namespace: 'default'}, inspecting)({read, now: Date.now()}))
  }

  for (const kind of [
    'CustomResourceDefinition',
    'MutatingWebhookConfiguration',
    'ValidatingWebhookConfiguration',
    'Deployment',
  ]) {
    it(`does not call it absent without having seen each ${kind}`, async () => {
      assert.deepEqual([await stateWith([]), await stateWith([], kind)], ['missing', 'unknown'])
    })
  }

  it('calls an install whose rollout has given up pending, unless --fail-after asks for failures', async () => {
    const conditions = [{type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded'}]
    const stuck = [{...component('ops', 'pki', 'controller'), status: {observedGeneration: 1, conditions}}]
    assert.deepEqual([await stateWith(stuck), await stateWith(stuck, undefined, {failAfter: 1})], ['pending', 'failed'])
  })
})
