import {clusterFlags} from './cluster.js'
import {connectionFlags} from './connection.js'
import {outputFlags} from './output.js'
import {goalFlags, verdictFlags} from './policy.js'
import {targetFlags} from './targets.js'

/** What `validate`, `wait` and `describe` share. */
export const checkFlags = {
  ...targetFlags,
  ...goalFlags,
  ...verdictFlags,
  ...clusterFlags,
  ...outputFlags,
  ...connectionFlags,
}
