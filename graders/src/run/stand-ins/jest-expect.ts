// Takes the place of `@jest/expect` in the bundle. The real one brings snapshots, and Babel with them.
export { expect as jestExpect } from "expect";
