import {existsSync} from 'node:fs'
import {resolve} from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../..')

const announced = new Set()

/** The path of upstream data in `../shared`. Where that is absent, it says so and gives undefined. */
export function sharedData(path) {
  const found = resolve(ROOT, '../shared', path)
  if (existsSync(found)) return found
  if (!announced.has(path)) console.warn(`note: ../shared/${path} is absent; carrying on without it`)
  announced.add(path)
  return undefined
}
