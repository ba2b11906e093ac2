import {closeSync, constants, openSync, writeSync} from 'node:fs'

import {plainText} from '../output/plain-text.js'

// The kubelet keeps only the last 4096 bytes, and the cause comes first.
const MOST_BYTES = 4096

/** In a Pod, leaves the reason for a failure where `kubectl describe pod` shows it. */
export function writeTerminationLog(message: string): void {
  const {KUBERNETES_SERVICE_HOST: inPod, READINESS_TERMINATION_LOG: path} = process.env
  if (!inPod) return
  const bytes = new Uint8Array(MOST_BYTES)
  const {written} = new TextEncoder().encodeInto(`${plainText(message)}\n`, bytes)
  try {
    // The kubelet mounts the file. One that is absent is not created.
    const file = openSync(path || '/dev/termination-log', constants.O_WRONLY | constants.O_TRUNC)
    writeSync(file, bytes, 0, written)
    closeSync(file)
  } catch {
    // The container's log has the same words.
  }
}
