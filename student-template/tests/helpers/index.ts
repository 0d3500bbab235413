export { type Chances, expectAmong, expectChances } from "./chances";
export { type Bar, fail } from "./failure";
export { hint, lastCall, type Mistake, recognise } from "./hint";
export { expectNoMemory } from "./memory";
export { allowSteps, calling, sample, sampleWithDraws, type Trial } from "./sample";
