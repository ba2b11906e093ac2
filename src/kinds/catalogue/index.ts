import type {Kind} from '../kind.js'
import {argo} from './argo.js'
import {crossplane, crossplaneShapes} from './crossplane.js'
import {dataServices} from './data-services.js'
import {gatewayApi} from './gateway-api.js'
import {configuration} from './judges.js'
import {kubernetes} from './kubernetes.js'
import {platform} from './platform.js'

const TABLES = [argo, crossplane, dataServices, gatewayApi, kubernetes, platform]

export const catalogueKinds: readonly Kind[] = [
  ...TABLES.flatMap((table) => Object.entries(table).map(([match, judge]): Kind => ({match, judge}))),
  ...crossplaneShapes,
  // Each Cluster API provider has its own, and some have a status subresource that stays empty.
  {match: '*Template.*.cluster.x-k8s.io', judge: configuration},
].map((kind) => ({...kind, needsDefinition: ({fact}) => fact === 'noStatus'}))
