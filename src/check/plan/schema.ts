// The plan is a stored format: add keys, and never rename or reinterpret one. schemas/plan.schema.json is made from this.
import * as v from 'valibot'

import {texts} from '../spec/option.js'
import {CHECK_OPTIONS, CONNECTION_OPTIONS} from '../spec/schema.js'

export const MOST_STAGES = 100

export const STAGE_SCHEMA = v.strictObject({
  name: {
    ...v.pipe(v.string('must be text'), v.regex(/\S/, 'must not be blank')),
    help: {summary: 'Names the stage in reports, in needs and in --stage.'},
  },
  needs: texts('NAME', 'The stages that must be ready before this one starts. Default: the one before it.'),
  context: CONNECTION_OPTIONS.context,
  ...CHECK_OPTIONS,
})

export const PLAN_SCHEMA = v.strictObject({
  version: v.literal(1, ({input}) =>
    typeof input === 'number' ? 'must be 1; a later one needs a newer kubectl readiness' : 'must be 1, without quotes',
  ),
  stages: v.pipe(
    v.array(v.unknown(), 'must be a list'),
    v.minLength(1, 'is an empty list'),
    v.maxLength(MOST_STAGES, `has more than the limit of ${MOST_STAGES}`),
  ),
})
