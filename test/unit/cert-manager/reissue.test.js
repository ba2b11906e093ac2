import {judgedTable, NOW} from '../../support/judged.js'

const hoursAgo = (hours) => new Date(NOW - hours * 3_600_000).toISOString()
const READY = {type: 'Ready', status: 'True', reason: 'Ready'}

function object(kind, spec, status, metadata) {
  return {apiVersion: 'cert-manager.io/v1', kind, metadata: {namespace: 'shop', name: 'web', ...metadata}, spec, status}
}

function certificate({issuing, spec, status} = {}) {
  const conditions = [
    READY,
    ...(issuing ? [{type: 'Issuing', status: 'True', lastTransitionTime: hoursAgo(0), ...issuing}] : []),
  ]
  const life = {notBefore: hoursAgo(24), notAfter: hoursAgo(-24 * 89), revision: 1}
  return object('Certificate', {issuerRef: {name: 'web'}, ...spec}, {conditions, ...life, ...status})
}

function request(revision, spec, ...conditions) {
  const annotations = {
    'cert-manager.io/certificate-name': 'web',
    'cert-manager.io/certificate-revision': String(revision),
  }
  return object('CertificateRequest', spec, {conditions}, {annotations})
}

describe('a Certificate that says Ready', () => {
  const issuer = object('Issuer', {}, {conditions: [READY]})
  const newKey = {
    reason: 'SecretMismatch',
    message: 'Existing private key is not up to date for spec: [spec.privateKey.algorithm]',
  }
  const rekeyed = (rotationPolicy) => certificate({issuing: newKey, spec: {privateKey: {rotationPolicy}}})
  const refusal = {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: {namespace: 'shop', name: 'e'},
    type: 'Warning',
    reason: 'CannotRegenerateKey',
    message: 'User intervention required',
    involvedObject: {kind: 'Certificate', name: 'web'},
  }
  const renewing = (hours) => certificate({issuing: {reason: 'Renewing', lastTransitionTime: hoursAgo(hours)}})
  const waiting = request(2, {}, {type: 'Ready', status: 'False', reason: 'Pending', message: 'waiting on order'})
  const brokenIssuer = object('Issuer', {}, {conditions: [{type: 'Ready', status: 'False', message: 'no key pair'}]})
  const shortened = certificate({spec: {duration: '48h'}})

  judgedTable([
    ['has a new key on its way', [rekeyed('Always'), issuer], 'pending SecretMismatch', /being issued again/],
    ['may not get a new key', [rekeyed('Never'), issuer], 'pending CannotRegenerateKey'],
    [
      'is refused one in an Event',
      [rekeyed(), issuer, refusal],
      'pending SecretMismatch',
      /^Certificate\/web CannotRegenerateKey: User/,
    ],
    ['has another issuer', [certificate({issuing: {reason: 'IncorrectIssuer'}}), issuer], 'pending IncorrectIssuer'],
    ['is being renewed', [renewing(0), issuer], 'ready Ready'],
    ['waits for its request', [renewing(0), issuer, waiting], 'ready Ready', /RenewalPending: .*waiting on order/],
    [
      'is renewed by an issuer out of sight',
      [renewing(0), brokenIssuer],
      'ready Ready',
      /NotChecked: .*no right/,
      {forbidden: 'Issuer'},
    ],
    ['is renewed by a broken issuer', [renewing(0), brokenIssuer], 'ready Ready', /RenewalStuck: .*no key pair/],
    ['has been renewed for hours', [renewing(2), issuer, waiting], 'ready Ready', /RenewalStuck: .*waiting on order/],
    ['is overdue', [certificate({status: {renewalTime: hoursAgo(2)}})], 'ready Ready', /RenewalStuck: .*not begun/],
    ['was requested before it had a duration', [shortened, issuer, request(1, {})], 'pending DurationNotApplied'],
    ['got another lifetime than it asked for', [shortened, request(1, {duration: '48h0m0s'})], 'ready Ready'],
    ['spells out the default duration', [certificate({spec: {duration: '2160h'}}), request(1, {})], 'ready Ready'],
  ])
})
