/** One row of a chart. Both numbers are fractions of 1. */
export interface Bar {
  label: string;
  share: number;
  expected: number;
}

export interface Failure {
  /** What was run, as the student would write it. */
  call?: string;
  expected?: string;
  received?: string;
  bars?: Bar[];
  hint?: string;
}

/** Fails the test, for what `expect` cannot say. `values` are for the hints file. */
export function fail(failure: Failure, values?: { expected?: unknown; received?: unknown }): never {
  const { call, expected, received, bars = [], hint } = failure;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = bars.map((bar) => `  ${bar.label}: ${percent(bar.share)}, expected ${percent(bar.expected)}`);
  const sides = [expected && `  expected  ${expected}`, received && `  received  ${received}`];
  const error = new Error([call, ...sides, ...rows, hint && `Hint: ${hint}`].filter(Boolean).join("\n"));
  // Jest quotes the top frame, which should be the test and not this folder.
  error.stack = error.stack?.replace(/^\s+at .*[\\/]tests[\\/]helpers[\\/].*\n?/gm, "");
  throw Object.assign(error, { rollcall: { ...failure, values } });
}
