import {X509Certificate} from 'node:crypto'

const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g
const LONGEST_CHAIN = 8

/** A certificate made a moment ago must not look early to a clock that is a little behind the cluster's. */
const CLOCK_SKEW_MS = 5 * 60_000

/** The certificates in base64 of PEM. As in Go, whatever else it holds is skipped. */
export function parseCertificates(base64: string | undefined): X509Certificate[] {
  const pem = Buffer.from(base64 ?? '', 'base64').toString('latin1')
  return (pem.match(PEM_CERTIFICATE) ?? []).flatMap((block) => {
    try {
      return [new X509Certificate(block)]
    } catch {
      return []
    }
  })
}

function formatTime(time: number): string {
  return new Date(time).toISOString().replace('.000Z', 'Z')
}

export interface Lapse {
  reason: 'Expired' | 'NotYetValid'
  /** Reads well after the certificate's name. */
  phrase: string
  since?: string
}

/** Why a span of validity does not cover `now`. An end that is not known is no limit. */
export function lapseBetween(from: number | undefined, to: number | undefined, now: number): Lapse | undefined {
  if (to !== undefined && to < now) {
    return {reason: 'Expired', phrase: `expired at ${formatTime(to)}`, since: formatTime(to)}
  }
  if (from !== undefined && from > now + CLOCK_SKEW_MS) {
    return {reason: 'NotYetValid', phrase: `is not valid before ${formatTime(from)}`}
  }
  return undefined
}

export function lapseOf({validFrom, validTo}: X509Certificate, now: number): Lapse | undefined {
  return lapseBetween(Date.parse(validFrom), Date.parse(validTo), now)
}

function isSignedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  try {
    return Boolean(certificate.checkIssued(issuer)) && certificate.verify(issuer.publicKey)
  } catch {
    return false
  }
}

/** Whether a served chain, leaf first, leads to one of the roots. */
export function leadsTo(chain: readonly X509Certificate[], roots: readonly X509Certificate[]): boolean {
  let link = chain[0]
  for (let length = 0; link && length < LONGEST_CHAIN; length++) {
    const current = link
    if (roots.some((root) => root.fingerprint256 === current.fingerprint256 || isSignedBy(current, root))) return true
    link = chain.find((other) => other !== current && isSignedBy(current, other))
  }
  return false
}
