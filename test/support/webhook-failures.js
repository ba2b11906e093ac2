import {createAuthority} from './authority.js'
import {expired} from './webhook-certificates.js'
import {crash, drop, hang} from './webhook.js'

/**
 * Every way in which calling a webhook fails: our reason, the API server's text, and what differs from a healthy one.
 * `serve(authority, host)` gives its certificate, or undefined for plain HTTP.
 */
export const CALL_FAILURES = [
  {when: 'has no Service', reason: 'ServiceNotFound', text: /service "gone" not found/, service: {name: 'gone'}},
  {
    when: 'is called on another port',
    reason: 'ServicePortNotFound',
    text: /no service port 1 found/,
    service: {port: 1},
  },
  {when: 'does not listen', reason: 'WebhookConnectionRefused', text: /connection refused/, closed: true},
  {
    when: 'hangs',
    reason: 'WebhookTimeout',
    text: /deadline exceeded|Client\.Timeout/,
    behaviour: hang,
    timeoutSeconds: 1,
  },
  {when: 'drops the connection', reason: 'WebhookConnectionDropped', text: /EOF|connection reset/, behaviour: drop},
  {when: 'answers 500', reason: 'WebhookServerError', text: /an error on the server/, behaviour: crash},
  {when: 'has no CA bundle', reason: 'UnknownAuthority', text: /signed by unknown authority/, bundle: ''},
  {
    when: 'has a placeholder for a bundle',
    reason: 'CABundleInvalid',
    text: /unable to parse bytes as PEM/,
    bundle: '\n',
  },
  {when: 'speaks plain HTTP', reason: 'WebhookNotTLS', text: /HTTP response to HTTPS client/, serve: () => undefined},
  {
    when: 'has a certificate from another CA',
    reason: 'UnknownAuthority',
    text: /signed by unknown authority/,
    serve: async (_, host) => (await createAuthority()).issue({hosts: [host]}),
  },
  {
    when: 'has an expired certificate',
    reason: 'ServingCertificateExpired',
    text: /certificate has expired/,
    serve: async (authority, host) => expired(await authority.issue({hosts: [host]}), authority),
  },
  {
    when: 'has a certificate for another name',
    reason: 'CertificateNameMismatch',
    text: /certificate is valid for other\.example\.test, not/,
    serve: (authority) => authority.issue({hosts: ['other.example.test']}),
  },
]

/** Makes a stand-in behave as one of the failures says, or as a healthy webhook. */
export async function arrangeServer(webhook, authority, host, {serve, closed, behaviour} = {}) {
  if (behaviour) webhook.behaviour = behaviour
  if (closed) return webhook.close()
  return webhook.listen(await (serve ? serve(authority, host) : authority.issue({hosts: [host]})))
}
