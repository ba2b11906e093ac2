import {lookup as systemLookup} from 'node:dns'
import type {LookupFunction} from 'node:net'

import {ReadFault} from '../../model/errors.js'

// kOps points a new cluster's API name here until dns-controller has started and written the real address.
const PLACEHOLDERS = ['203.0.113.123', 'fd00:dead:add::']

export function placeholderFault(host: string, addresses: readonly string[]): ReadFault | undefined {
  const placeholder = addresses.find((address) => PLACEHOLDERS.includes(address))
  if (!placeholder) return undefined
  const subject = placeholder === host ? `the API server's address ${host} is` : `${host} resolves to ${placeholder},`
  return new ReadFault(
    'PlaceholderAddress',
    `${subject} kOps's placeholder: dns-controller has not yet published the control plane's address`,
  )
}

/** A resolver that fails on a placeholder, so that it is never dialled. */
export function refusingPlaceholders(lookup: LookupFunction = systemLookup): LookupFunction {
  return (host, options, done) => {
    lookup(host, options, (error, found, family) => {
      if (error) return done(error, found, family)
      const addresses = typeof found === 'string' ? [found] : found.map(({address}) => address)
      done(placeholderFault(host, addresses) ?? null, found, family)
    })
  }
}
