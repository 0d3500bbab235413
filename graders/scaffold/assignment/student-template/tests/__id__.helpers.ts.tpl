import { __Name__ } from "../src/__Name__";
import { expectValue } from "./support";

/** A new object's count must be `expected` after `adds` calls of add(). */
export function expectCount(limit: number, adds: number, expected: number): void {
  const call = `new __Name__(${limit}), add() ${adds} times, then getCount()`;
  const count = (): number => {
    const counter = new __Name__(limit);
    for (let done = 0; done < adds; done++) counter.add();
    return counter.getCount();
  };
  expectValue(call, count, expected);
}
