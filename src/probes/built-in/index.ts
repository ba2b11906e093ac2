import type {CauseFinderTable, InspectorTable} from '../inspection.js'

export const builtInInspectors: InspectorTable = {}

export const builtInCauses: CauseFinderTable = {}
