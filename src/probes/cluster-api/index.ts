import type {CauseFinderTable, InspectorTable} from '../inspection.js'

export const clusterApiInspectors: InspectorTable = {}

export const clusterApiCauses: CauseFinderTable = {}
