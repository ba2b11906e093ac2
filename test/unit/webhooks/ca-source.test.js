import assert from 'node:assert/strict'
import {createAuthority} from '../../support/authority.js'
import {judged} from '../../support/judged.js'
import {base64} from '../../support/webhook-certificates.js'
import {webhookConfiguration} from '../../support/webhook.js'

describe('a CA bundle and its source', () => {
  let old, current
  before(
    async () => ([old, current] = (await Promise.all([createAuthority(), createAuthority()])).map(({cert}) => cert)),
  )

  const OWNERS = {
    'a webhook': (metadata, caBundle) =>
      webhookConfiguration('Validating', metadata, {clientConfig: {url: 'https://a.test', caBundle}}),
    'an APIService': (metadata, caBundle) => ({
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata,
      spec: {caBundle},
      status: {conditions: [{type: 'Available', status: 'True'}]},
    }),
  }

  for (const [owner, make] of Object.entries(OWNERS)) {
    for (const annotation of ['inject-ca-from', 'inject-ca-from-secret']) {
      it(`must agree for ${owner} with ${annotation}`, async () => {
        const metadata = {namespace: 'ops', name: 'ca', annotations: {'cert-manager.io/allow-direct-injection': 'true'}}
        const status = {conditions: [{type: 'Ready', status: 'True'}]}
        const look = (bundle, forbidden) =>
          judged(
            [
              make({name: 'hook', annotations: {[`cert-manager.io/${annotation}`]: 'ops/ca'}}, base64(bundle)),
              {apiVersion: 'cert-manager.io/v1', kind: 'Certificate', metadata, spec: {secretName: 'ca'}, status},
              {apiVersion: 'v1', kind: 'Secret', metadata, data: {'ca.crt': base64(current)}},
            ],
            {now: Date.now(), forbidden},
          )
        const [stale, same, merged, unseen] = await Promise.all([
          look(old),
          look(current),
          look(old + current),
          look(old, 'Secret'),
        ])
        assert.deepEqual(
          [stale, same, merged, unseen].map(({state}) => state),
          ['pending', 'ready', 'ready', 'ready'],
        )
        assert.match(stale.told, /^CA bundle of hook CABundleMismatch: .*cainjector.* ops\/ca$/)
        assert.match(unseen.told, /Source of the CA bundle Forbidden/)
      })
    }
  }
})
