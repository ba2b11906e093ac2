import {recordsAt, textAt, type Fields} from '../../model/fields.js'

export interface Candidate {
  name: string
  /** Its name or mount path says that it is the webhook's certificate. */
  surelyServed: boolean
}

const OF_A_CERTIFICATE = /cert|tls|ssl|pki/i
const OF_A_WEBHOOK = /webhook|admission|serving/i
const OF_ANOTHER_USE = /metrics|client/i

function secretsIn(volume: Fields): string[] {
  const projected = recordsAt(volume, 'projected.sources').map((source) => textAt(source, 'secret.name'))
  return [textAt(volume, 'secret.secretName'), ...projected].filter((name) => name !== undefined)
}

/**
 * Nothing in the API links a webhook to its Secret, so these are the mounted ones that look the part, likeliest first.
 * `issued` is the Secret of the Certificate that the CA bundle is injected from.
 */
export function servingCandidates(podSpecs: readonly unknown[], issued: string | undefined): Candidate[] {
  const clues = new Map<string, string>()
  for (const spec of podSpecs) {
    const mounts = recordsAt(spec, 'containers').flatMap((container) => recordsAt(container, 'volumeMounts'))
    for (const volume of recordsAt(spec, 'volumes')) {
      const paths = mounts.filter(({name}) => name === volume.name).map((mount) => textAt(mount, 'mountPath'))
      for (const name of secretsIn(volume)) clues.set(name, [name, textAt(volume, 'name'), ...paths].join(' '))
    }
  }
  if (issued && (clues.has(issued) || podSpecs.length === 0)) return [{name: issued, surelyServed: true}]
  return [...clues]
    .filter(([, clue]) => OF_A_CERTIFICATE.test(clue))
    .map(([name, clue]) => ({name, surelyServed: OF_A_WEBHOOK.test(clue) && !OF_ANOTHER_USE.test(clue)}))
    .sort((a, b) => Number(b.surelyServed) - Number(a.surelyServed))
}
