/** What a wait remembers from pass to pass. Its session owns it, so that nothing outlives a run or leaks into another. */
export class Memory {
  private readonly stores = new Map<() => unknown, unknown>()

  /** The store that this function makes, made once. */
  of<Store>(create: () => Store): Store {
    if (!this.stores.has(create)) this.stores.set(create, create())
    return this.stores.get(create) as Store
  }
}
