import type { PublicExport, PublicMember } from "../../compile/public-exports";
import type { Callable } from "../gate";
import type { Crossing } from "./crossing";

type Members = Record<string, Callable>;

/** Gives the tests a class with the public members of `real`, and nothing else of it. */
export function standInClass(crossing: Crossing, { name, members = [] }: PublicExport, real: unknown): void {
  const { gate } = crossing;
  const Real = real as new (...args: unknown[]) => object;
  const standIn = gate.guarded((self, args, constructing) => {
    if (!constructing) throw new TypeError();
    crossing.pair(self as object, new Real(...crossing.allInward(args)));
  });
  Object.defineProperty(standIn, "name", { value: name });
  crossing.pair(standIn, Real);
  crossing.prototypes.set(Real.prototype, standIn.prototype);
  for (const member of members)
    Object.defineProperty(member.isStatic ? standIn : standIn.prototype, member.name, {
      ...descriptorOf(crossing, member),
      configurable: true,
    });
}

function descriptorOf(crossing: Crossing, { name, isMethod, isStatic }: PublicMember): PropertyDescriptor {
  const { gate, inner } = crossing;
  if (!isMethod) {
    return {
      enumerable: isStatic,
      get: gate.guarded((self) => crossing.outward((crossing.inward(self) as Members)[name])),
      set: gate.guarded((self, args) => {
        (crossing.inward(self) as Members)[name] = crossing.inward(args[0]) as Callable;
      }),
    };
  }
  // A test may call this a million times, so the usual case makes no other call.
  const value = gate.guarded((self, args) => {
    const owner = inner.get(self as object) as Members;
    const result = args.length === 0 ? owner[name]() : owner[name](...crossing.allInward(args));
    return typeof result === "object" || typeof result === "function" ? crossing.outward(result) : result;
  });
  return { value, writable: true };
}
