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
    crossing.hand(self as object, new Real(...crossing.calling("new", Real, "", args)));
  });
  Object.defineProperty(standIn, "name", { value: name });
  crossing.hand(standIn, Real);
  crossing.prototypes.set(Real.prototype, standIn.prototype);
  for (const member of members)
    Object.defineProperty(member.isStatic ? standIn : standIn.prototype, member.name, {
      ...descriptorOf(crossing, member),
      configurable: true,
    });
}

function descriptorOf(crossing: Crossing, { name, parameters, isStatic }: PublicMember): PropertyDescriptor {
  const { guarded, guardedMethod } = crossing.gate;
  const { recorder } = crossing;
  const owner = (self: unknown): Members => crossing.inward(self) as Members;
  const outward = (value: unknown): unknown => crossing.outward(value);
  if (parameters === undefined) {
    return {
      enumerable: isStatic,
      get: guarded((self) => {
        crossing.calling("get", owner(self), name, []);
        return outward(owner(self)[name]);
      }),
      set: guarded((self, args) => {
        // A test that tries to change a constant would spoil every later one.
        if (isStatic && name === name.toUpperCase()) return;
        recorder.giveUp();
        owner(self)[name] = crossing.inward(args[0]) as Callable;
      }),
    };
  }
  const value =
    parameters === 0
      ? guardedMethod(name, owner, outward, (real) => recorder.call("call", real, name), recorder.note)
      : guarded((self, args) => outward(owner(self)[name](...crossing.calling("call", owner(self), name, args))));
  return { value, writable: true };
}
