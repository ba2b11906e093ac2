/** The next step for a person: one kubectl command, as data. */
export interface Hint {
  /** The words after `kubectl`. */
  args: readonly string[]
  namespace?: string
}

export function kubectl(args: readonly string[], namespace?: string): Hint {
  return {args, namespace}
}

/** Where a finding was seen, if not where the check began. */
export interface Whereabouts {
  /** The kubeconfig context of a fleet's member or a plan's stage. */
  context?: string
  /** That member's name, or the NAMESPACE/NAME of a Cluster API workload cluster. */
  cluster?: string
}

export function placeBelow(above: Whereabouts, {context, cluster}: Whereabouts): Whereabouts {
  if (context === undefined && cluster === undefined) return above
  return {context: context ?? above.context, cluster}
}
