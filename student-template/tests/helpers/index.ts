export { type Bar, fail } from "./failure";
export { hint, type Mistake, recognise } from "./hint";
export { allowSteps, repeat } from "./repeat";
