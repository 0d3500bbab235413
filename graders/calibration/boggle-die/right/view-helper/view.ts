export class View<K, V> implements ReadonlyMap<K, V> {
  readonly #map: Map<K, V>;
  constructor(map: Map<K, V>) {
    this.#map = map;
  }
  get size() {
    return this.#map.size;
  }
  get(key: K) {
    return this.#map.get(key);
  }
  has(key: K) {
    return this.#map.has(key);
  }
  keys() {
    return this.#map.keys();
  }
  values() {
    return this.#map.values();
  }
  entries() {
    return this.#map.entries();
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  forEach(visit: (value: V, key: K, map: ReadonlyMap<K, V>) => void) {
    this.#map.forEach((value, key) => visit(value, key, this));
  }
}
