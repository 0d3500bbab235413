type Listener = (...args: unknown[]) => unknown;
type Name = string | symbol;

interface Entry {
  listener: Listener;
  once: boolean;
}

export class EventEmitter {
  static readonly EventEmitter = EventEmitter;
  readonly #entries = new Map<Name, Entry[]>();

  on(name: Name, listener: Listener): this {
    return this.#keep(name, [...this.#of(name), { listener, once: false }]);
  }

  once(name: Name, listener: Listener): this {
    return this.#keep(name, [...this.#of(name), { listener, once: true }]);
  }

  prependListener(name: Name, listener: Listener): this {
    return this.#keep(name, [{ listener, once: false }, ...this.#of(name)]);
  }

  off(name: Name, listener: Listener): this {
    return this.#drop(
      name,
      this.#of(name).findLast((entry) => entry.listener === listener),
    );
  }

  addListener(name: Name, listener: Listener): this {
    return this.on(name, listener);
  }

  removeListener(name: Name, listener: Listener): this {
    return this.off(name, listener);
  }

  removeAllListeners(name?: Name): this {
    if (name === undefined) this.#entries.clear();
    else this.#entries.delete(name);
    return this;
  }

  emit(name: Name, ...args: unknown[]): boolean {
    const entries = this.#of(name);
    if (name === "error" && entries.length === 0)
      throw args[0] instanceof Error ? args[0] : new Error("Unhandled error.");
    for (const entry of entries) {
      if (entry.once) this.#drop(name, entry);
      entry.listener.apply(this, args);
    }
    return entries.length > 0;
  }

  listeners(name: Name): Listener[] {
    return this.#of(name).map(({ listener }) => listener);
  }

  listenerCount(name: Name): number {
    return this.#of(name).length;
  }

  eventNames(): Name[] {
    return [...this.#entries.keys()];
  }

  setMaxListeners(): this {
    return this;
  }

  #of(name: Name): Entry[] {
    return this.#entries.get(name) ?? [];
  }

  #drop(name: Name, dropped: Entry | undefined): this {
    return this.#keep(
      name,
      this.#of(name).filter((entry) => entry !== dropped),
    );
  }

  #keep(name: Name, entries: Entry[]): this {
    if (entries.length > 0) this.#entries.set(name, entries);
    else this.#entries.delete(name);
    return this;
  }
}
