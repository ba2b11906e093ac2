import type {ChildProcess} from 'node:child_process'
import {closeSync, openSync} from 'node:fs'
import spawn from 'cross-spawn'

import {textAt} from '../../model/fields.js'
import type {Surroundings} from './options.js'

export interface CredentialPlugin extends Pick<Surroundings, 'env' | 'stderr'> {
  title: string
  command: string
  args: readonly string[]
  installHint?: string
  interactive: boolean
}

const MOST_OUTPUT_BYTES = 1 << 20
const STDERR_TAIL_LENGTH = 300
/** A plugin can leave a browser or an agent running, which keeps its pipes open. */
const PIPE_GRACE_MS = 200

/** Runs a credential plugin for its standard output. The signal kills it. */
export function runPlugin(plugin: CredentialPlugin, signal: AbortSignal): Promise<Buffer> {
  const {title, command, args, env, interactive, stderr} = plugin
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    // A group of its own lets us end the plugin's children too, but would cut it off from a terminal to prompt on.
    const detached = process.platform !== 'win32' && !hasTerminal()
    // Node.js's own spawn refuses .cmd files, which gcloud, az and some aws installs are on Windows.
    const child = spawn(command, args, {
      env,
      detached,
      stdio: [interactive ? 'inherit' : 'ignore', 'pipe', stderr.isTTY ? 'inherit' : 'pipe'],
    })
    const output: Buffer[] = []
    let size = 0
    let stderrTail = ''

    const releasePipes = () => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy())
    const stop = (why: string) => {
      kill(child, detached)
      releasePipes()
      reject(new Error(`${title} ${why}`))
    }
    const abort = () => stop('did not finish in time')
    signal.addEventListener('abort', abort)
    process.on('exit', abort)

    child.stdout?.on('data', (chunk: Buffer) => {
      output.push(chunk)
      if ((size += chunk.length) > MOST_OUTPUT_BYTES) stop('printed too much to be a credential')
    })
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr.write(text)
      stderrTail = (stderrTail + text).slice(-STDERR_TAIL_LENGTH)
    })
    child.on('error', (error) => reject(new Error(whyNotStarted(plugin, error))))
    child.on('exit', () => setTimeout(() => setImmediate(releasePipes), PIPE_GRACE_MS).unref())
    child.on('close', (code, killedBy) => {
      signal.removeEventListener('abort', abort)
      process.off('exit', abort)
      if (code === 0) return resolve(Buffer.concat(output))
      const lastLine = stderrTail.trim().split('\n').at(-1)
      const ending = killedBy ? `was ended by ${killedBy}` : `failed with exit code ${code}`
      reject(new Error(`${title} ${ending}${lastLine ? `: ${lastLine}` : ''}`))
    })
  })
}

function whyNotStarted({title, installHint}: CredentialPlugin, error: Error): string {
  if (textAt(error, 'code') !== 'ENOENT') return `cannot run ${title}: ${error.message}`
  return `${title} was not found${installHint ? `: ${installHint.trim().replace(/\s+/g, ' ')}` : ''}`
}

function hasTerminal(): boolean {
  try {
    closeSync(openSync('/dev/tty', 'r'))
    return true
  } catch {
    return false
  }
}

function kill(child: ChildProcess, withGroup: boolean): void {
  try {
    if (withGroup && child.pid) process.kill(-child.pid, 'SIGKILL')
    else child.kill('SIGKILL')
  } catch {
    // It has ended already.
  }
}
