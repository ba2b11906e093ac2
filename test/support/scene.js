import {assertExit} from './plugin.js'

/** A fresh namespace, with short ways to fill it and to run the plugin on it. */
export async function sceneOn(plane) {
  const namespace = await plane.api.namespace()
  const words = (args) => `${args} -n ${namespace} -o json`

  async function report(args, code, options) {
    const result = await plane.run(words(args), options)
    assertExit(result, code)
    return result.report
  }

  return {
    namespace,
    report,
    add: (apiVersion, kind, name, fields = {}) =>
      plane.api.create({apiVersion, kind, ...fields, metadata: {namespace, name, ...fields.metadata}}),
    start: (args) => plane.start(words(args)),
    ready: (targets) => report(`wait ${targets} --timeout 90s`, 0),
    /** Waits until live progress shows the cause, then gives the report of one look. */
    async blocked(targets, cause) {
      const wait = plane.start(words(`wait ${targets} --timeout 90s`))
      await wait.untilStderr(cause).finally(() => wait.kill())
      return report(`validate ${targets}`, 1)
    },
  }
}
