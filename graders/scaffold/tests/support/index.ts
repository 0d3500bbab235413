// Everything that a check may use. README.md in this folder describes it.
export { attempt, expectRangeError, expectValue, orElse, passes, take } from "./calls";
export { type Experiment, type Outcome, sample } from "./experiment";
export { type Bar, type Failure, fail } from "./failure";
export { forAll } from "./for-all";
export { expectNoMemory, expectUnrelated } from "./patterns";
export { allowSteps, repeat } from "./repeat";
export { expectFewRepeats, expectFirstShares, expectSameShares, expectShares } from "./shares";
export { show } from "./show";
