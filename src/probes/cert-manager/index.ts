import type {CauseFinderTable, InspectorTable} from '../inspection.js'

export const certManagerInspectors: InspectorTable = {}

export const certManagerCauses: CauseFinderTable = {}
