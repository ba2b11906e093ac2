import type {CauseFinderTable, InspectorTable} from '../inspection.js'

export const webhookInspectors: InspectorTable = {}

export const webhookCauses: CauseFinderTable = {}
