import type {Kind} from '../kind.js'
import {httpRouteKind} from './frontends.js'
import {gatewayKind} from './gateway.js'
import {routeKind} from './route.js'

export const gatewayApiKinds: readonly Kind[] = [gatewayKind, routeKind, httpRouteKind]
