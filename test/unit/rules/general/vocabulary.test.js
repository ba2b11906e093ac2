import assert from 'node:assert/strict'
import {moodOf} from '../../../../src/rules/general/vocabulary.ts'

const EXAMPLES = [
  [
    'good',
    ['Ready', 'ClusterRunning', 'HEALTH_OK', 'UpToDate', 'UpgradeSucceeded', 'NoErrors', 'Cluster in healthy state'],
  ],
  [
    'busy',
    ['InProgress', 'WaitingForReady', 'PartiallyReady', 'ScalingUp', 'RollingUpdate', 'RestartRequired', 'Unknown'],
  ],
  [
    'bad',
    ['NotReady', 'notready', 'Unhealthy', 'Inactive', 'NonCompliant', 'OutOfSync', 'TimedOut', 'CompletedWithErrors'],
  ],
  ['paused', ['Paused', 'SUSPENDED', 'Hibernated']],
  [undefined, ['', 'Mauve', 'ReadyToDeploy', 'UpdateAvailable', 'NotPaused', 'RunningPreChecks']],
]

describe('the status vocabulary', () => {
  for (const [mood, words] of EXAMPLES) {
    it(`reads ${mood ?? 'unfamiliar'} words as such`, () => {
      assert.deepEqual(
        words.filter((word) => moodOf(word) !== mood),
        [],
      )
    })
  }
})
