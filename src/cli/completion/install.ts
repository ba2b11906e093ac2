import {existsSync, writeFileSync} from 'node:fs'
import {delimiter, join} from 'node:path'

import {messageOf, UsageError} from '../../model/errors.js'

const WINDOWS = process.platform === 'win32'
const PLUGIN = WINDOWS ? 'kubectl-readiness.exe' : 'kubectl-readiness'
const HELPER = WINDOWS ? 'kubectl_complete-readiness.cmd' : 'kubectl_complete-readiness'
// By name, not by path, so that it survives an upgrade.
const SCRIPT = WINDOWS ? '@kubectl-readiness __complete %*\r\n' : '#!/bin/sh\nexec kubectl-readiness __complete "$@"\n'

/** Writes the program that kubectl asks for completions, by default beside the plugin. Gives a line on what it did. */
export function installCompletion(chosen: string | undefined): string {
  const folder = chosen ?? process.env.PATH?.split(delimiter).find((each) => each && existsSync(join(each, PLUGIN)))
  if (folder === undefined) throw new UsageError(`${PLUGIN} is not on PATH; name a folder that is, with --dir`)
  const path = join(folder, HELPER)
  if (existsSync(path)) return `${path} is there already.`
  try {
    writeFileSync(path, SCRIPT, {mode: 0o755, flag: 'wx'})
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${messageOf(error)}; name another folder on PATH with --dir`)
  }
  return `Wrote ${path}. It works wherever kubectl's own completion is set up.`
}
