/** A mistake in the command line or in an input file: exit 2, with the message and no stack trace. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}

export type FaultReason =
  | 'DNSFailure'
  | 'PlaceholderAddress'
  | 'ConnectionRefused'
  | 'ConnectionClosed'
  | 'Unreachable'
  | 'TLSError'
  | 'ProxyError'
  | 'NoAnswer'
  | 'CredentialsError'
  | 'Unauthorized'
  | 'Forbidden'
  | 'Throttled'
  | 'ServerError'
  | 'BadResponse'
  | 'DiscoveryFailed'
  | 'Rejected'

/** An RBAC right, such as list on `deployments.apps` in `shop`. */
export interface Right {
  verb: string
  resource: string
  namespace?: string
}

export function describeRight({verb, resource, namespace}: Right): string {
  return `${verb} ${resource}${namespace ? ` in namespace ${namespace}` : ''}`
}

/** A read that could not see. Whatever depended on it is `unknown`, never ready or missing. */
export class ReadFault extends Error {
  override readonly name = 'ReadFault'

  constructor(
    readonly reason: FaultReason,
    message: string,
    /** The read that failed. It was refused if the reason is Forbidden. */
    readonly right?: Right,
  ) {
    super(message)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
