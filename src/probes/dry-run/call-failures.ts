export interface CallFailure {
  reason: string
  /** Reads well after "webhook NAME cannot be called: ". */
  meaning: string
}

// The API server reports all of these as 500, so only its text tells them apart. The first match wins.
const FAILURES: readonly (readonly [pattern: RegExp, reason: string, meaning: string])[] = [
  // First, because it quotes the webhook's reply, which can hold any of the other texts.
  [
    /an error on the server|the server (could not|is currently|does not|has asked)/,
    'WebhookServerError',
    'its server answers with an HTTP error',
  ],
  [/no service port \S+ found/, 'ServicePortNotFound', 'its Service lacks the port that it is called on'],
  [/service "[^"]*" not found/, 'ServiceNotFound', 'its Service does not exist'],
  [/no endpoints available/, 'NoReadyEndpoints', 'its Service has no ready endpoint'],
  [
    /connection refused/,
    'WebhookConnectionRefused',
    'nothing listens at its address, so its pod is probably not ready',
  ],
  [
    /unable to load root certificates|unable to parse bytes as PEM/,
    'CABundleInvalid',
    'its CA bundle is not a PEM certificate',
  ],
  [
    /x509: certificate signed by unknown authority/,
    'UnknownAuthority',
    'its CA bundle is not injected yet, or is not the CA of its serving certificate',
  ],
  [
    /x509: certificate has expired or is not yet valid/,
    'ServingCertificateExpired',
    'its serving certificate has expired or is not valid yet',
  ],
  [
    /x509: (certificate is valid for|certificate is not valid for any names|certificate relies on legacy|cannot validate certificate for)/,
    'CertificateNameMismatch',
    'its serving certificate is for another name',
  ],
  [
    /HTTP response to HTTPS client|does not look like a TLS handshake/,
    'WebhookNotTLS',
    'its port speaks plain HTTP, not TLS',
  ],
  [/x509:|tls:/, 'WebhookTLSError', 'the TLS handshake with it fails'],
  [
    /deadline exceeded|Client\.Timeout|i\/o timeout|handshake timeout/,
    'WebhookTimeout',
    'it does not answer in time: it hangs, or a firewall drops traffic from the API server',
  ],
  [
    /\bEOF\b|connection reset|broken pipe|connection lost|closed idle connection/,
    'WebhookConnectionDropped',
    'it drops the connection without answering, as when its pod restarts',
  ],
  [
    /no route to host|network is unreachable|no such host|cannot route to service/,
    'WebhookUnreachable',
    'the API server has no route to it',
  ],
  [
    /invalid webhook response|expected (webhook )?response|couldn't get version\/kind/,
    'WebhookBadResponse',
    'its answer is not a valid review',
  ],
]

/** What the API server's text about a failed call of a webhook means. */
export function callFailureIn(text: string): CallFailure {
  const [, reason = 'WebhookCallFailed', meaning = 'the call fails'] =
    FAILURES.find(([pattern]) => pattern.test(text)) ?? []
  return {reason, meaning}
}
