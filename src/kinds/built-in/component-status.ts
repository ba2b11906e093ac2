import type {Kind} from '../kind.js'
import {requiredCondition} from '../rules/requirements.js'

export const componentStatusKind: Kind = {
  match: 'ComponentStatus',
  // Its conditions are at the top level.
  judge: (object) => requiredCondition({...object, status: {conditions: object.conditions}}, 'Healthy'),
}
