type Same = (left: unknown, right: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: this is what Node's legacy assertions mean by equal
export const looselySame: Same = (left, right) => left == right || Object.is(left, right);

export const strictlyEqual: Same = (left, right) => equal(left, right, Object.is, new Map());
export const looselyEqual: Same = (left, right) => equal(left, right, looselySame, new Map());

function equal(left: unknown, right: unknown, same: Same, comparing: Map<unknown, unknown>): boolean {
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null)
    return same(left, right);
  if (left === right || comparing.get(left) === right) return true;
  if (same === Object.is && Object.getPrototypeOf(left) !== Object.getPrototypeOf(right)) return false;
  if (Object.prototype.toString.call(left) !== Object.prototype.toString.call(right)) return false;
  const inner: Same = (one, other) => equal(one, other, same, new Map(comparing).set(left, right));
  if (left instanceof Date && !Object.is(+left, +right)) return false;
  if ((left instanceof RegExp || left instanceof Error) && String(left) !== String(right)) return false;
  if (Array.isArray(left) && left.length !== (right as unknown[]).length) return false;
  if ((left instanceof Map || left instanceof Set) && !sameMembers([...left], [...(right as Set<unknown>)], inner))
    return false;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && inner(Reflect.get(left, key), Reflect.get(right, key)))
  );
}

function sameMembers(left: unknown[], unmatched: unknown[], same: Same): boolean {
  for (const member of left) {
    const index = unmatched.findIndex((other) => same(member, other));
    if (index < 0) return false;
    unmatched.splice(index, 1);
  }
  return unmatched.length === 0;
}
