import { hints, lastCall } from "./hint";

/** One row of a chart. Both numbers are fractions of 1. */
export type Bar = { label: string; share: number; expected: number };

type Failure = { call?: string; expected?: string; received?: string; bars?: Bar[]; hint?: string };

/** Fails the test, for what `expect` cannot say. `values` are for the hints file. */
export function fail(failure: Failure, values?: { expected?: unknown; received?: unknown }): never {
  const { call = lastCall(), expected, received, bars = [] } = failure;
  const hint = hints.find?.({ ...values, bars: failure.bars }, failure.hint) ?? failure.hint;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = bars.map((bar) => `  ${bar.label}: ${percent(bar.share)}, expected ${percent(bar.expected)}`);
  const sides = [expected && `  expected  ${expected}`, received && `  received  ${received}`];
  const error = new Error([call, ...sides, ...rows, hint && `Hint: ${hint}`].filter(Boolean).join("\n"));
  // Jest quotes the top frame, which should be the test and not this folder.
  error.stack = error.stack?.replace(/^\s+at .*[\\/]tests[\\/]helpers[\\/].*\n?/gm, "");
  throw Object.assign(error, { rollcall: { ...failure, values } });
}
