import { lookAlike } from "../base/look-alike";
import { printable, shorten } from "../base/printable";
import type { Program } from "../compile/program";
import type { Sandbox } from "../sandbox/sandbox";
import { accountOf } from "./explain-failure";
import { type Account, hintFor } from "./explain-hint";
import { readThrown } from "./explain-thrown";
import type { Explanation, TestOutcome } from "./job";
import type { Witness } from "./witness";

const MAX_MESSAGE = 1500;
const MAX_PART = 400;
/** Node allows about twice as many as QuickJS. */
const TOO_MANY_ARGUMENTS = /too many arguments in function call/;

type Bar = NonNullable<Explanation["bars"]>[number];

/** Turns what a test threw into words. It may read the student's objects, so it can throw a `Stop`. */
export function explain(error: unknown, sandbox: Sandbox, program: Program, witness: Witness): TestOutcome {
  // Read first, because a hints file may run the student's code again.
  const output = sandbox.services.output.trimEnd() || undefined;
  const lacked = sandbox.services.lacking;
  return witness.unrecorded(() => {
    const account = readableAccount(error, sandbox, program, witness);
    const { call, expected, bars, location, values } = account;
    const texts = [values?.expected, values?.received].every((value) => typeof value === "string")
      ? [values?.expected, values?.received]
      : [expected, account.received];
    const [right, wrong] = texts as (string | undefined)[];
    const difference = right && wrong && lookAlike(right, wrong);
    const withDifference = (text?: string): string | undefined =>
      text && difference ? `${text} (${difference})` : text;
    const received = withDifference(account.received);
    const failure: Explanation = {
      message: clean(withDifference(account.message) ?? summaryOf({ call, expected, received, bars }), MAX_MESSAGE),
      hint: hintFor({ ...account, looksAlike: Boolean(difference) }, witness),
      call: clean(call, MAX_PART),
      expected: clean(expected, MAX_PART),
      received: clean(received, MAX_PART),
      bars: bars?.map(cleanBar),
      location,
      output: clean(output, MAX_MESSAGE),
    };
    const lacking =
      lacked ?? (TOO_MANY_ARGUMENTS.test(failure.message ?? "") ? "a call with over 65,534 arguments" : undefined);
    return lacking ? { failure: { ...failure, hint: undefined }, lacking } : { failure };
  });
}

/** Showing a value runs its getters and traps. One that throws is the student's doing, and no fault of the grader's. */
function readableAccount(error: unknown, sandbox: Sandbox, program: Program, witness: Witness): Account {
  try {
    return accountOf(error, { sandbox, program, witness });
  } catch (thrown) {
    if (sandbox.stopped) throw thrown;
    const { text, location } = readThrown(thrown, program);
    return { message: `The check failed on a value that cannot be shown. Reading it threw ${text}`, location };
  }
}

function summaryOf({ call = "The code", expected, received, bars = [] }: Explanation): string {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = bars.map((bar) => `\n${bar.label}: ${percent(bar.share)}; expected ${percent(bar.expected)}`);
  const verb = received?.startsWith("threw ") ? " " : ": received ";
  return `${call}${received ? verb + received : ""}${expected ? `; expected ${expected}.` : ""}${rows.join("")}`;
}

function clean(text: string | undefined, length: number): string | undefined {
  return text === undefined ? undefined : shorten(printable(String(text).slice(0, length + 1)), length);
}

function cleanBar({ label, share, expected }: Bar): Bar {
  const fraction = (value: number): number => Math.min(1, Math.max(0, Math.round(value * 1e4) / 1e4 || 0));
  return { label: printable(shorten(String(label), 40)), share: fraction(share), expected: fraction(expected) };
}
