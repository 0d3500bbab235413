import { tell } from "./core";

/** Names that importing, awaiting or printing looks for. They must read as absent. */
const PROBED = new Set<PropertyKey>(["then", "toJSON", "__esModule"]);

function refuse(name: string): never {
  tell("lacking", name);
  throw new Error(`${name} is not available while your code is graded.`);
}

/** Something that the sandbox does not have. Holding it is harmless, and using it throws. */
export function lacking(name: string): object {
  return new Proxy(Object.bind(null), {
    get: (_target, key) => (typeof key === "symbol" || PROBED.has(key) ? undefined : lacking(`${name}.${key}`)),
    apply: () => refuse(name),
    construct: () => refuse(name),
  });
}

/** An object of which the sandbox has only the given members. */
export function partly<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || PROBED.has(key)
        ? Reflect.get(target, key)
        : lacking(`${name}.${key}`),
  });
}

/** A module whose members TypeScript's import helpers use as they are, rather than copying the ones that exist. */
export function asModule(name: string, members: object): object {
  const module = partly(name, members);
  return Object.defineProperties(module, { __esModule: { value: true }, default: { value: module } });
}
