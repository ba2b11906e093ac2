import {groupBy} from './group-by.js'
import type {KubeObject} from './object.js'
import type {Query} from './reader.js'
import {matchesLabels, parseLabelSelector} from './selector.js'

export type Narrowing = Pick<Query, 'namespace' | 'name' | 'labels'>

/** Objects of one kind, indexed on demand so that thousands of narrow queries on one list stay linear. */
export class ObjectSet {
  private readonly indexes = new Map<string, Map<string | undefined, KubeObject[]>>()

  constructor(readonly objects: readonly KubeObject[]) {}

  select({namespace, name, labels}: Narrowing): readonly KubeObject[] {
    if (!namespace && !name && !labels) return this.objects
    const requirements = parseLabelSelector(labels ?? '')
    const candidates = [this.objects]
    if (name) candidates.push(this.having('name', name, (object) => object.metadata.name))
    if (namespace) candidates.push(this.having('namespace', namespace, (object) => object.metadata.namespace))
    for (const {key, operator, values} of requirements) {
      if (operator !== 'in' || values.length !== 1) continue
      candidates.push(this.having(`label ${key}`, values[0], (object) => object.metadata.labels?.[key]))
    }
    return candidates
      .reduce((fewest, next) => (next.length < fewest.length ? next : fewest))
      .filter(
        ({metadata}) =>
          (!name || metadata.name === name) &&
          (!namespace || metadata.namespace === namespace) &&
          matchesLabels(requirements, metadata.labels),
      )
  }

  private having(
    field: string,
    value: string | undefined,
    read: (object: KubeObject) => string | undefined,
  ): readonly KubeObject[] {
    const index = this.indexes.get(field) ?? groupBy(this.objects, read)
    this.indexes.set(field, index)
    return index.get(value) ?? []
  }
}
