import assert from 'node:assert/strict'
import {known} from '../../../src/kinds/registry.ts'
import {lookFor} from '../../../src/kinds/look.ts'
import {FileSource} from '../../../src/sources/file-source.ts'

function resource(kind, name, {ready = 'False', spec, metadata, status, apiVersion = 'cert-manager.io/v1'} = {}) {
  const conditions = ready ? [{type: 'Ready', status: ready}] : []
  return {
    apiVersion,
    kind,
    metadata: {namespace: 'shop', name, uid: name, ...metadata},
    spec,
    status: {conditions, ...status},
  }
}

function request(revision, uid = 'web') {
  const annotations = {'cert-manager.io/certificate-revision': String(revision)}
  return resource('CertificateRequest', `web-${revision}`, {
    metadata: {annotations, ownerReferences: [{kind: 'Certificate', name: 'web', uid}]},
  })
}

async function causesOf(object, others, live = false) {
  const context = lookFor({read: Object.assign(new FileSource([object, ...others]), {live}), now: 0}, {})
  const causes = await known('causes', object)(object, context, await context.inspect(object))
  return causes.map(({title, reason}) => `${title} ${reason}`)
}

describe('the causes of an unready certificate', () => {
  const issuedBy = (issuerRef) => resource('Certificate', 'web', {spec: {issuerRef}})

  it("are its newest open request, not an older one or a namesake's", async () => {
    const certificate = resource('Certificate', 'web', {status: {revision: 1}})
    assert.deepEqual(await causesOf(certificate, [request(1), request(3), request(2), request(4, 'gone')]), [
      'CertificateRequest/web-3 NotReady',
    ])
    assert.deepEqual(await causesOf(certificate, [request(1)]), [])
  })

  it('include a ClusterIssuer and an external issuer', async () => {
    const issuers = [
      resource('ClusterIssuer', 'ca', {metadata: {namespace: undefined}}),
      resource('VaultIssuer', 'ca', {apiVersion: 'vault.example.test/v1'}),
    ]
    assert.deepEqual(await causesOf(issuedBy({kind: 'ClusterIssuer', name: 'ca'}), issuers), [
      'ClusterIssuer/ca NotReady',
    ])
    assert.match(
      (await causesOf(issuedBy({group: 'vault.example.test', kind: 'VaultIssuer', name: 'ca'}), issuers))[0],
      /^VaultIssuer\/ca /,
    )
  })

  it('call an issuer kind absent in a cluster, but not in files', async () => {
    const certificate = issuedBy({group: 'vault.example.test', kind: 'VaultIssuer', name: 'ca'})
    assert.deepEqual(await causesOf(certificate, [], true), ['VaultIssuer/ca IssuerKindNotServed'])
    assert.deepEqual(await causesOf(certificate, []), [])
  })

  it('go on from a CA issuer to the Certificate that fills its Secret', async () => {
    const issuer = resource('Issuer', 'ca', {spec: {ca: {secretName: 'root'}}})
    assert.deepEqual(await causesOf(issuer, [resource('Certificate', 'root', {spec: {secretName: 'root'}})]), [
      'Certificate/root NotReady',
    ])
  })

  it('end at the controller when nothing has picked it up', async () => {
    assert.deepEqual(await causesOf(resource('Certificate', 'web', {ready: null}), [], true), [
      'cert-manager controller ComponentMissing',
    ])
  })
})
