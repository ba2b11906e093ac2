import type {FaultReason} from '../../model/errors.js'

export interface Readyz {
  passing: number
  failing: {name: string; why?: string}[]
}

/** Reads `/readyz?verbose`. Undefined if that is not what the text is, as with a proxy's page. */
export function parseReadyz(body: string): Readyz | undefined {
  const lines = [...body.matchAll(/^\[([+-])\](\S+) (?:failed: )?(.*)$/gm)]
  if (lines.length === 0 && body.trim() !== 'ok') return undefined
  const failing = lines
    .filter(([, sign]) => sign === '-')
    .map(([, , name = '', why]) => ({name, why: why === 'reason withheld' ? undefined : why}))
  return {passing: lines.length - failing.length, failing}
}

/** What each way of not reaching the API usually means while a cluster is being born. */
export const USUAL_MEANINGS: Readonly<Partial<Record<FaultReason, string>>> = {
  DNSFailure: 'the DNS record is not published yet, or its zone is not delegated',
  PlaceholderAddress:
    'dns-controller has not published the real address yet, which it does once the control plane is up',
  ConnectionRefused: 'the machine is up and kube-apiserver has not started yet',
  ConnectionClosed: 'the load balancer is up and has no healthy API server behind it yet',
  Unreachable: 'the machine or its network is not up yet',
  NoAnswer: 'the machine is still booting, etcd is not answering, or a firewall drops traffic from here',
  TLSError: 'the kubeconfig is from an earlier cluster of this name, or the certificate lacks this address',
  Unauthorized: 'the credentials have expired or are from an earlier cluster, so export the kubeconfig again',
}
