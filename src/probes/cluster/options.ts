import type {DeclaredGroup} from './instance-groups.js'

export const CHECK_IDS = [
  'api',
  'nodes',
  'node-groups',
  'control-plane',
  'critical-pods',
  'apiservices',
  'webhooks',
] as const
export type CheckId = (typeof CHECK_IDS)[number]

export interface ClusterOptions {
  /** What `--only` and `--skip` leave. */
  checks: readonly CheckId[]
  /** Ready nodes of any role. */
  minNodes: number
  minControlPlane: number
  /** Up to this many unready or unjoined workers are forgiven; if there are more, none is. */
  maxUnreadyNodes: number
  groups: readonly DeclaredGroup[]
}
