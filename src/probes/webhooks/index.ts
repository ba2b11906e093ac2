import type {CauseFinderTable, InspectorTable} from '../../kinds/kind.js'
import {bootstrapCauses} from './bootstrap.js'
import {configurationFinding, definitionFinding} from './inspect-webhooks.js'

const MUTATING = 'MutatingWebhookConfiguration.admissionregistration.k8s.io'
const VALIDATING = 'ValidatingWebhookConfiguration.admissionregistration.k8s.io'
const DEFINITION = 'CustomResourceDefinition.apiextensions.k8s.io'

export const webhookInspectors: InspectorTable = {
  [MUTATING]: configurationFinding,
  [VALIDATING]: configurationFinding,
  [DEFINITION]: definitionFinding,
}

export const webhookCauses: CauseFinderTable = {
  [MUTATING]: bootstrapCauses,
  [VALIDATING]: bootstrapCauses,
  [DEFINITION]: bootstrapCauses,
}
