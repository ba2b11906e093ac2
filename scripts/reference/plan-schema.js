// schemas/plan.schema.json, from the schemas that validate a plan.
import {toJsonSchema} from '@valibot/to-json-schema'

import {PLAN_SCHEMA, STAGE_SCHEMA} from '../../src/check/plan/schema.ts'

function described(schema) {
  const overrideSchema = ({valibotSchema: {help}, jsonSchema}) => help && {description: help.summary, ...jsonSchema}
  return toJsonSchema(schema, {typeMode: 'input', overrideSchema})
}

export function planSchema() {
  const {$schema, ...plan} = described(PLAN_SCHEMA)
  const stage = described(STAGE_SCHEMA)
  delete stage.$schema
  plan.properties.stages.items = {$ref: '#/definitions/stage'}
  return {$schema, title: 'kubectl readiness plan', ...plan, definitions: {stage}}
}
