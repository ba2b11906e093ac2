import {booleanAt, recordAt, recordsAt, textAt, type Fields} from '../../model/fields.js'

export interface MountedSecret {
  name: string
  /** Its name or mount path says that it is the webhook's certificate. */
  surelyServed: boolean
  /** The pod starts without it. */
  optional: boolean
}

const OF_A_CERTIFICATE = /cert|tls|ssl|pki/i
const OF_A_WEBHOOK = /webhook|admission|serving/i
const OF_ANOTHER_USE = /metrics|client/i

function secretsIn(volume: Fields): {name: string; optional: boolean}[] {
  return [volume, ...recordsAt(volume, 'projected.sources')].flatMap((source) => {
    const secret = recordAt(source, 'secret')
    const name = textAt(secret, 'secretName') ?? textAt(secret, 'name')
    return name ? {name, optional: booleanAt(secret, 'optional') ?? false} : []
  })
}

/**
 * Nothing in the API links a webhook to its Secret, so these are the mounted ones that look the part, likeliest first.
 * `issued` is the Secret of the Certificate that the CA bundle is injected from.
 */
export function servingCandidates(podSpecs: readonly unknown[], issued: string | undefined): MountedSecret[] {
  const clues = new Map<string, {clue: string; optional: boolean}>()
  for (const spec of podSpecs) {
    const mounts = recordsAt(spec, 'containers').flatMap((container) => recordsAt(container, 'volumeMounts'))
    for (const volume of recordsAt(spec, 'volumes')) {
      const paths = mounts.filter(({name}) => name === volume.name).map((mount) => textAt(mount, 'mountPath'))
      for (const {name, optional} of secretsIn(volume)) {
        clues.set(name, {clue: [name, textAt(volume, 'name'), ...paths].join(' '), optional})
      }
    }
  }
  if (issued && (clues.has(issued) || podSpecs.length === 0))
    return [{name: issued, surelyServed: true, optional: false}]
  return [...clues]
    .filter(([, {clue}]) => OF_A_CERTIFICATE.test(clue))
    .map(([name, {clue, optional}]) => ({
      name,
      optional,
      surelyServed: OF_A_WEBHOOK.test(clue) && !OF_ANOTHER_USE.test(clue),
    }))
    .sort((a, b) => Number(b.surelyServed) - Number(a.surelyServed))
}
