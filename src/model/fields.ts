// Typed reads of untrusted JSON by dotted path. A field of the wrong type reads as absent.

export type Fields = Readonly<Record<string, unknown>>

const splitPaths = new Map<string, readonly string[]>()

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function valueAt(root: unknown, path: string): unknown {
  let keys = splitPaths.get(path)
  if (!keys) splitPaths.set(path, (keys = path.split('.')))
  let value = root
  for (const key of keys) {
    if (!isRecord(value)) return undefined
    value = value[key]
  }
  return value ?? undefined
}

/** An empty string reads as absent too. */
export function textAt(root: unknown, path: string): string | undefined {
  const value = valueAt(root, path)
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function numberAt(root: unknown, path: string): number | undefined {
  const value = valueAt(root, path)
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined
}

export function booleanAt(root: unknown, path: string): boolean | undefined {
  const value = valueAt(root, path)
  return typeof value === 'boolean' ? value : undefined
}

/** A timestamp, in milliseconds since the epoch. */
export function timeAt(root: unknown, path: string): number | undefined {
  return asTime(textAt(root, path))
}

export function recordAt(root: unknown, path: string): Fields | undefined {
  const value = valueAt(root, path)
  return isRecord(value) ? value : undefined
}

export function recordsAt(root: unknown, path: string): Fields[] {
  const value = valueAt(root, path)
  return Array.isArray(value) ? value.filter(isRecord) : []
}

export function textsAt(root: unknown, path: string): string[] {
  const value = valueAt(root, path)
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : []
}

// The same for a field whose type is declared, which a file written by hand need not keep to.

export function asText(value: string | undefined): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function asNumber(value: number | undefined): number | undefined {
  return Number.isFinite(value) ? value : undefined
}

export function asList<Item extends object>(value: readonly Item[] | undefined): Item[] {
  return Array.isArray(value) ? (value as readonly Item[]).filter((item) => isRecord(item)) : []
}

export function asTime(value: string | undefined): number | undefined {
  const time = Date.parse(asText(value) ?? '')
  return Number.isNaN(time) ? undefined : time
}
