// A stand-in for cert-manager: its CRDs, Deployments and webhook configurations, and a webhook that answers like its own.

import {join} from 'node:path'
import {crd, deployment} from './manifests.js'
import {reservePort} from './ports.js'
import {sharedData} from './project.js'
import {until} from './until.js'
import {base64} from './webhook-certificates.js'
import {arrangeServer} from './webhook-failures.js'
import {
  allow,
  clientConfig,
  deny,
  dryRunAnswer,
  mutate,
  Webhook,
  webhookConfiguration,
  webhookService,
} from './webhook.js'

const KINDS = {
  'cert-manager.io': ['Certificate', 'CertificateRequest', 'Issuer', 'ClusterIssuer'],
  'acme.cert-manager.io': ['Order', 'Challenge'],
}

/** The real CRDs where they can be had, and minimal ones otherwise. */
export function installCrds(api) {
  const folder = sharedData('crds/cert-manager')
  const sources = Object.entries(KINDS).flatMap(([group, kinds]) =>
    kinds.map((kind) => {
      if (folder) return join(folder, `${group}_${kind.toLowerCase()}s.yaml`)
      const minimal = crd(group, kind)
      return kind === 'ClusterIssuer' ? {...minimal, spec: {...minimal.spec, scope: 'Cluster'}} : minimal
    }),
  )
  return Promise.all(sources.map((source) => api.installCrd(source)))
}

export function component(namespace, release, name, options) {
  const object = deployment(namespace, `${release}-${name}`, {image: `example.test/${name}:1`, ...options})
  if (name !== 'webhook') object.spec.template.spec.containers[0].args = [`--leader-election-namespace=${namespace}`]
  Object.assign(object.metadata.labels, {
    'app.kubernetes.io/name': name === 'controller' ? 'cert-manager' : name,
    'app.kubernetes.io/component': name,
    'app.kubernetes.io/instance': release,
    'app.kubernetes.io/version': 'v1.16.2',
  })
  return object
}

export function likeCertManager({path, object, userInfo}) {
  if (path === '/mutate') return mutate([{op: 'add', path: '/spec/username', value: userInfo.username}])
  const isPem = Buffer.from(object.spec.request, 'base64').toString().includes('BEGIN CERTIFICATE REQUEST')
  return isPem ? allow() : deny('spec.request: Invalid value: error decoding certificate request PEM block', 406)()
}

function request(pem) {
  const spec = {request: Buffer.from(pem).toString('base64'), issuerRef: {name: 'none'}}
  return {apiVersion: 'cert-manager.io/v1', kind: 'CertificateRequest', metadata: {name: 'trial'}, spec}
}

export class CertManager {
  #plane
  /** Not the default names, which a search must not rely on. */
  release = 'pki'

  constructor(plane) {
    this.#plane = plane
  }

  async install() {
    const {api} = this.#plane
    this.namespace = await api.namespace('security')
    const names = ['controller', 'webhook', 'cainjector']
    this.components = await Promise.all(names.map((name) => api.create(component(this.namespace, this.release, name))))
    const name = `${this.release}-webhook`
    this.service = await api.create(webhookService(this.namespace, name, await reservePort(), {app: name}))
    this.host = `${name}.${this.namespace}.svc`
    this.webhook = new Webhook(this.service)
    await Promise.all([this.lead(), this.holdCa(this.#plane.ca), this.arrange()])
  }

  /** Writes the controller's Lease, which lasts an hour. */
  lead(renewed = new Date()) {
    const spec = {
      holderIdentity: 'controller',
      leaseDurationSeconds: 3600,
      renewTime: renewed.toISOString().replace('Z', '000Z'),
    }
    const metadata = {namespace: this.namespace, name: 'cert-manager-controller'}
    return this.#plane.api.apply({apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata, spec})
  }

  /** Writes the Secret that cainjector copies the CA bundles from. */
  holdCa(pem) {
    const annotations = {'cert-manager.io/allow-direct-injection': 'true'}
    const metadata = {namespace: this.namespace, name: 'webhook-ca', annotations}
    return this.#plane.api.apply({apiVersion: 'v1', kind: 'Secret', metadata, data: {'ca.crt': base64(pem)}})
  }

  configuration(type, {service, bundle = this.#plane.ca, timeoutSeconds = 30} = {}) {
    const metadata = {
      name: `${this.release}-webhook`,
      labels: {'app.kubernetes.io/instance': this.release},
      annotations: {'cert-manager.io/inject-ca-from-secret': `${this.namespace}/webhook-ca`},
    }
    const optOut = {key: 'cert-manager.io/disable-validation', operator: 'NotIn', values: ['true']}
    const path = type === 'Mutating' ? '/mutate' : '/validate'
    return webhookConfiguration(type, metadata, {
      name: 'webhook.cert-manager.io',
      clientConfig: clientConfig(this.service, bundle, {path, ...service}),
      rules: [
        {
          apiGroups: ['cert-manager.io'],
          apiVersions: ['v1'],
          resources: ['certificaterequests'],
          operations: ['CREATE'],
        },
      ],
      namespaceSelector: type === 'Mutating' ? {} : {matchExpressions: [optOut]},
      timeoutSeconds,
    })
  }

  /** Makes the webhook healthy, or as one of `CALL_FAILURES` says, and waits until the API server finds it so. */
  async arrange(failure) {
    const {api, authority} = this.#plane
    this.webhook.behaviour = likeCertManager
    await arrangeServer(this.webhook, authority, this.host, failure)
    for (const type of ['Mutating', 'Validating']) await api.apply(this.configuration(type, failure))
    await this.untilAnswer(failure?.text ?? /admitted.*"username"/)
    if (!failure) await this.untilAnswer(/denied the request/, 'invalid')
  }

  untilAnswer(pattern, pem = 'BEGIN CERTIFICATE REQUEST') {
    return until(async () => pattern.test(await dryRunAnswer(this.#plane.api, request(pem))), {what: String(pattern)})
  }
}
