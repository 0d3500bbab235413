import { markLacking, namesIn } from "../gaps";
import { tell } from "./core";
import { GAPS } from "./gaps";

/** Names that importing, awaiting or printing looks for. They must read as absent. */
const PROBED = new Set<PropertyKey>(["then", "toJSON"]);

export function refuse(name: string): never {
  tell("lacking", name);
  throw new Error(`${name} is not available while your code is graded.`);
}

/** Something that the sandbox does not have. Holding it is harmless, and using it throws. */
export function lacking(name: string, isMember = false): object {
  return new Proxy(Object.bind(null), {
    get: (target, key) => {
      if (key === "__esModule" || key === "default") return Reflect.get(target, key);
      // It may have been reached in an earlier check, and its own name says more than that of a part.
      if (isMember) tell("lacking", name);
      return typeof key === "symbol" || PROBED.has(key) ? undefined : reached(`${name}.${key}`);
    },
    has: () => true,
    // Whatever leaves the sandbox is asked for its prototype.
    getPrototypeOf(target) {
      tell("lacking", name);
      return Reflect.getPrototypeOf(target);
    },
    apply: () => refuse(name),
    construct: () => refuse(name),
  });
}

/** Reading is reported too, because in Node the value may be a number or a string, which a proxy cannot pass for. */
export function reached(name: string): object {
  tell("lacking", name);
  return lacking(name, true);
}

/** Gives a stand-in the members that it has in Node and that are not written here. */
export function partly<Members extends object>(name: string, members: Members): Members {
  markLacking(members, name, namesIn(GAPS[name] ?? ""), reached);
  return members;
}

/** A module whose members TypeScript's import helpers use as they are, rather than copying the ones that exist. */
export function asModule(module: object): object {
  return Object.defineProperties(module, { __esModule: { value: true }, default: { value: module } });
}
