import type {Kind} from '../kind.js'
import {none} from '../leaves.js'
import {anchorKind} from './anchor.js'
import {HNC} from './conditions.js'
import {configurationKind} from './configuration.js'
import {hierarchyKind} from './hierarchy.js'
import {quotaKind} from './quota.js'

export const hncKinds: readonly Kind[] = [
  anchorKind,
  hierarchyKind,
  configurationKind,
  quotaKind,
  // Its objects run no workloads, so looking for some would only cost requests.
  {match: `*.${HNC}`, causes: none, pods: none},
]
