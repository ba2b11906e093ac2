import type {Kind} from '../kind.js'
import {eksControlPlaneKind} from './control-plane.js'
import {eksNodeGroupKind} from './node-group.js'

export const eksKinds: readonly Kind[] = [eksControlPlaneKind, eksNodeGroupKind]
