// Child processes and temporary folders that never outlive this process, even after Ctrl-C.

import {spawn} from 'node:child_process'
import {mkdtempSync, rmSync} from 'node:fs'
import {constants, tmpdir} from 'node:os'
import {join} from 'node:path'

const children = new Set()
const folders = new Set()

process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL')
  for (const folder of folders) removeFolder(folder)
})
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]))
}

export function spawnOwned(command, args, options) {
  const child = spawn(command, args, options)
  children.add(child)
  child.on('exit', () => children.delete(child))
  return child
}

export async function killAndWait(child, signal = 'SIGKILL') {
  if (!children.has(child) || child.pid === undefined) return
  const exited = new Promise((resolve) => child.once('exit', resolve))
  child.kill(signal)
  await exited
}

export function killChildren() {
  return Promise.all([...children].map((child) => killAndWait(child)))
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'readiness-'))
  folders.add(folder)
  return folder
}

export function removeFolder(folder) {
  rmSync(folder, {recursive: true, force: true, maxRetries: 5})
  folders.delete(folder)
}
