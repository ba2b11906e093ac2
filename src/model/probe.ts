import type {Finding} from './finding.js'
import type {Reader, Source} from './reader.js'

/** Another cluster, which is followed beside this one so that neither holds up the other. */
export interface Member {
  /** The finding's id. */
  id: string
  title: string
  /** Its name in reports. */
  cluster: string
  /** Its kubeconfig context, if it has one. */
  context?: string
  /** The source is opened anew when this changes, as when a kubeconfig is renewed. */
  revision?: string
  open(): Source | Promise<Source>
  probe: Probe
}

export interface ProbeContext {
  read: Reader
  now: number
  /** One finding for the member, with its probe's findings as parts. */
  follow(member: Member): Promise<Finding>
}

/** One look. It gives a finding for each target or check, and turns read faults into `unknown` findings. */
export type Probe = (context: ProbeContext) => Promise<readonly Finding[]>
