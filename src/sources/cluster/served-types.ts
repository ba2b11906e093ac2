import {formatApiVersion} from '../../model/object.js'
import type {KindName, Reader, ResourceType} from '../../model/reader.js'
import {BUILT_IN_TYPES} from '../built-in-types.js'
import {findKind, findNamed, findTypes, fitsQualifier, qualifierOf} from '../type-names.js'
import {unavailableFault, type Discovery} from './discovery.js'

type Versioned = KindName & {version?: string}

/** Resolves kinds and typed words for one pass. It reads discovery only where what is already known does not answer. */
export class ServedTypes {
  private readonly kinds = new Map<string, Promise<ResourceType | undefined>>()
  private readonly words = new Map<string, Promise<readonly ResourceType[]>>()

  constructor(
    private readonly discover: () => Promise<Discovery>,
    /** The last discovery, however old. It is trusted for what it has, never for what it lacks. */
    private readonly known: readonly ResourceType[],
    /** A category can gain kinds, so a fresh pass asks again what a word means. */
    private readonly isFresh: boolean,
  ) {}

  ofKind(kind: Versioned): Promise<ResourceType | undefined> {
    const key = `${kind.kind}.${kind.version}.${kind.group}`
    const known = () => findKind(BUILT_IN_TYPES, kind) ?? findKind(this.known, kind)
    const type = this.kinds.get(key) ?? Promise.resolve(known() ?? this.discovered(kind))
    this.kinds.set(key, type)
    return type
  }

  named(word: string): Promise<readonly ResourceType[]> {
    const types = this.words.get(word) ?? this.resolve(word)
    this.words.set(word, types)
    return types
  }

  async all(): ReturnType<Reader['servedTypes']> {
    const {types, unavailable} = await this.discover()
    const faults = unavailable.map(
      (api) => [formatApiVersion(api), unavailableFault('any of its kinds', [api])] as const,
    )
    return {types, faults: new Map(faults)}
  }

  async discovered(kind: Versioned): Promise<ResourceType | undefined> {
    const {types, unavailable} = await this.discover()
    const type = findKind(types, kind)
    const silent = unavailable.filter(({group}) => group === kind.group)
    if (!type && silent.length > 0) throw unavailableFault(`the kind ${kind.kind}`, silent)
    return type
  }

  private async resolve(word: string): Promise<readonly ResourceType[]> {
    const builtIn = findNamed(BUILT_IN_TYPES, word)
    if (builtIn) return [builtIn]
    const known = this.isFresh ? [] : findTypes(this.known, word)
    if (known.length > 0) return known
    const {types, unavailable} = await this.discover()
    const found = findTypes(types, word)
    const silent = unavailable.filter((version) => fitsQualifier(qualifierOf(word), version))
    if (found.length === 0 && silent.length > 0) throw unavailableFault(`the type "${word}"`, silent)
    return found
  }
}
