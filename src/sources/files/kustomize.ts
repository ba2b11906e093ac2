import {execFile} from 'node:child_process'

import {UsageError} from '../../model/errors.js'
import type {KubeObject} from '../../model/object.js'
import {withoutDumps} from '../../model/secrets.js'
import {MOST_BYTES} from './document.js'
import {parseManifests} from './manifests.js'

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'kubectl is not on the PATH',
  ABORT_ERR: 'it had not ended when time ran out',
  ERR_CHILD_PROCESS_STDIO_MAXBUFFER: 'its output is too large',
}

function complaintIn(stderr: string): string {
  const lines = stderr.trim().split('\n')
  const complaint = lines.find((line) => /^error:/i.test(line)) ?? lines.at(-1) ?? ''
  // Some builds of kubectl write it as a log line.
  const logged = /"command failed" err="(.*)"$/.exec(complaint)?.[1]?.replaceAll('\\"', '"')
  return withoutDumps(logged ?? complaint.replace(/^error: /i, ''))
}

function build(folder: string, command: string, signal: AbortSignal): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = {encoding: 'buffer', maxBuffer: MOST_BYTES, signal} as const
    execFile('kubectl', ['kustomize', '--', folder], options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout)
      const problem = PROBLEMS[String(error.code)] ?? complaintIn(stderr.toString())
      reject(new UsageError(`${command} failed: ${problem || `it ended with ${error.signal ?? error.code}`}`))
    }).stdin?.end()
  })
}

/** The objects that `kubectl kustomize` builds from a folder: at least one. */
export async function kustomize(folder: string, signal: AbortSignal): Promise<KubeObject[]> {
  // A remote folder's URL may hold a token.
  const command = `kubectl kustomize ${folder.replace(/\/\/[^/]*@/, '//')}`
  const objects = await parseManifests(await build(folder, command, signal), `the output of ${command}`)
  if (objects.length === 0) throw new UsageError(`${command} gave no objects`)
  return objects
}
