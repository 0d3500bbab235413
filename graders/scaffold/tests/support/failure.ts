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
  /** A fixed string. Students see it even when the check is hidden. */
  hint?: string;
}

const BAR_WIDTH = 20;
const SUPPORT_FRAME = /^\s+at .*[\\/]tests[\\/]support[\\/].*\n?/gm;

/** Fails the check. Jest prints the message, and the grader reads the parts. `cause` is what the student's code threw. */
export function fail(failure: Failure, options?: { cause: unknown }): never {
  const error = new Error(messageOf(failure), options);
  // Jest quotes the top frame, which should be the check and not this folder.
  error.stack = error.stack?.replace(SUPPORT_FRAME, "");
  throw Object.assign(error, { rollcall: failure });
}

function messageOf({ call, expected, received, bars = [], hint }: Failure): string {
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  return [
    call,
    expected && `  expected  ${expected}`,
    received && `  received  ${received}`,
    ...bars.map((bar) => `  ${bar.label.padEnd(labelWidth)}  ${barText(bar)}`),
    hint && `Hint: ${hint}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function barText({ share, expected }: Bar): string {
  const blocks = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH);
  return `${blocks} ${percent(share).padStart(6)}   expected ${percent(expected)}`;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
