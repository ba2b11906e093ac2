// What needs mocha's runner: skipping from anywhere, and running cases side by side.

import {AsyncLocalStorage} from 'node:async_hooks'
import Mocha from 'mocha'
import pLimit from 'p-limit'
import {ToolUnavailable} from './tools.js'

class Skipped extends Error {}

const runningCase = new AsyncLocalStorage()
let runner

const announced = new Set()

/** Mocha hands its runner only to the main process, and in a parallel run the tests are in others. */
export function attachRunner() {
  const {run} = Mocha.Runner.prototype
  Mocha.Runner.prototype.run = function (...args) {
    runner = this
    return run.apply(this, args)
  }
}

/** Mocha's `this.skip()`, which also works in a side-by-side case. */
export function skip() {
  if (runningCase.getStore()) throw new Skipped()
  runner.currentRunnable.skip()
}

/** Awaits something that needs a tool. Without the tool the test fails under CI, and is skipped loudly elsewhere. */
export async function orSkip(promise) {
  try {
    return await promise
  } catch (error) {
    if (!(error instanceof ToolUnavailable) || !runner || process.env.CI) throw error
    if (!announced.has(error.message)) console.warn(`\nEND-TO-END TESTS ARE SKIPPED (marked "-"): ${error.message}\n`)
    announced.add(error.message)
    return skip()
  }
}

function isSelected(test) {
  return runner.grepTotal({eachTest: (visit) => visit(test)}) > 0
}

/**
 * Gives an `it` for independent cases. They start together once the suite's `before` hooks have run, and each is still
 * reported as a test of its own. Cases get no `this`, and `beforeEach` hooks do not wrap them.
 */
export function sideBySide({concurrency = 4} = {}) {
  const limit = pLimit(concurrency)
  const bodies = new Map()
  const outcomes = new Map()

  function startAll(suite) {
    for (const test of suite.tests.filter((test) => bodies.has(test) && !outcomes.has(test) && isSelected(test))) {
      const outcome = limit(() => runningCase.run(test, bodies.get(test)))
      // It is reported when its own test awaits it.
      outcome.catch(() => {})
      outcomes.set(test, outcome)
    }
  }

  return (title, body) => {
    const test = globalThis.it(title, async function () {
      if (!outcomes.has(test)) startAll(test.parent)
      try {
        await outcomes.get(test)
      } catch (error) {
        if (error instanceof Skipped) this.skip()
        throw error
      }
    })
    bodies.set(test, body)
  }
}
