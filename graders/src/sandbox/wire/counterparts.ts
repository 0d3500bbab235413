const ordinary = Function.prototype[Symbol.hasInstance];
const { apply, defineProperty, getPrototypeOf } = Reflect;
const { for: symbolFor, hasInstance } = Symbol;

/**
 * For a class of Node's that the sandbox has a stand-in for. Once each side has called this on its own, `instanceof`
 * also accepts the other side's instances. Neither side's class crosses the wall, so neither can change the other's.
 */
export function acceptCounterpart(name: string, own: { prototype: object }): void {
  const mark = symbolFor(`rollcall.${name}`);
  defineProperty(own.prototype, mark, { value: true });
  defineProperty(own, hasInstance, {
    configurable: true,
    value(this: unknown, value: unknown): boolean {
      if (apply(ordinary, this, [value])) return true;
      if (this !== own || (typeof value !== "function" && (typeof value !== "object" || value === null))) return false;
      return (getPrototypeOf(value) as Record<symbol, unknown> | null)?.[mark] === true;
    },
  });
}
