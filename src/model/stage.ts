// A plan's stages are the top-level findings of its report, and their parts are the targets.

const PREFIX = 'stage/'

export function stageId(name: string): string {
  return PREFIX + name
}

export function isStage({id}: {id: string}): boolean {
  return id.startsWith(PREFIX)
}

/** A stage that has started has at least one target. One that has not is pending, but never the cause of anything. */
export function isUnstarted(found: {id: string; parts: readonly unknown[]}): boolean {
  return isStage(found) && found.parts.length === 0
}
