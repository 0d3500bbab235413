import { getState } from "jest-circus";

type Block = ReturnType<typeof getState>["rootDescribeBlock"];

/** Undoes every `skip` and `only` among the tests that have been declared. A `todo` has nothing to run. */
export function switchOnSkipped(block: Block = getState().rootDescribeBlock): void {
  getState().hasFocusedTests = false;
  for (const child of block.children) {
    if (child.mode !== "todo") child.mode = undefined;
    if (child.type === "describeBlock") switchOnSkipped(child);
  }
}
