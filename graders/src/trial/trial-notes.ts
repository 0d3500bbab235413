import { groupBy } from "../base/group-by";
import type { Note } from "../base/note";
import { printable, shorten } from "../base/printable";
import type { Program } from "../compile/program";
import { studentFrame } from "../run/student-line";
import type { ListedTest } from "./protocol";
import type { Rejection, Survey } from "./survey";

const MOST_EXPLAINED = 10;
const MOST_NAMED = 30;
const MESSAGE_LINES = 12;

const VERDICTS: Record<Rejection["why"], string> = {
  wrong: "fails on a right solution, so it is wrong and was left out.",
  flaky: "is flaky: a right solution fails it by chance. It was left out.",
  time: "ran too long on a right solution, so it was left out.",
  memory: "used too much memory on a right solution, so it was left out.",
  "not-run": "was not run, because so many tests before it had to be stopped.",
};

const COULD_NOT_RUN = "could not run here, so it was left out.";

/** What a failure looks like when a test has reached for a member that the stand-in lacks. A misspelt matcher is none. */
const HIDDEN_MEMBER =
  /^Received: undefined$|^Expected: not \{\}$|(?<! to(?:Be|Eq|Have|Match|Throw|Contain)\w* is )not a function/m;
const ONLY_LISTED = "Tests see only the members that the handout lists, and no private field.";

const ADVICE: Partial<Record<Rejection["why"], string>> = {
  flaky:
    "Claim only what luck cannot spoil: take more samples, allow a wider margin, or choose the\n" +
    'random numbers yourself with jest.spyOn(Math, "random").',
  time: "Look for a loop that may never end, or take fewer samples.",
};

const nameOf = ({ titles, block }: ListedTest): string => {
  const name = JSON.stringify(shorten(titles.join(" › "), 120));
  if (!block) return `The test ${name}`;
  return titles.length > 0 ? `The code between the tests in ${name}` : "The code at the top level of the file";
};

/** What a student should know about the tests that did not count. `differences` describes each right solution. */
export function trialNotes(survey: Survey, program: Program, differences: Record<string, string>): Note[] {
  const rejections = survey.tests.flatMap(({ id }) => survey.rejected.get(id) ?? []);
  const placeOf = ({ failure }: Rejection): string | undefined => {
    const at = failure && studentFrame(failure.stack, program)?.location;
    return at && `at ${at.file}:${at.line}: ${shorten(at.text.trim(), 120)}`;
  };
  // The rows of one `test.each` mostly fail on one line, for one reason.
  const causes = [
    ...groupBy(rejections, (rejection) => {
      const { why, test } = rejection;
      return `${why} ${why === "not-run" ? "" : (placeOf(rejection) ?? test.id)}`;
    }).values(),
  ];
  const explained = causes.slice(0, MOST_EXPLAINED).map(([first, ...alike]): Note => {
    const { test, why, right, failure } = first;
    const callee = failure && studentFrame(failure.stack, program)?.callee;
    const text = failure?.message.replace(
      ": not a function",
      `: ${callee ?? "what this line calls"} is not a function`,
    );
    const message = (text?.split("\n") ?? []).filter((line) => line.trim()).slice(0, MESSAGE_LINES);
    const details = [
      ...message.map((line) => shorten(line, 200)),
      placeOf(first),
      why !== "flaky" && right && differences[right] && `About that solution: ${differences[right]}`,
      why === "wrong" && HIDDEN_MEMBER.test(text ?? "") && ONLY_LISTED,
      ADVICE[why],
      alike.length > 0 && `The same goes for ${titlesOf(alike, 3)}.`,
    ];
    const lines = [`${nameOf(test)} ${failure?.lacking ? COULD_NOT_RUN : VERDICTS[why]}`, ...details.filter(Boolean)];
    return { level: "info", message: printable(lines.join("\n")) };
  });
  const others = causes.slice(MOST_EXPLAINED).flat();
  const lacking = rejections.find(({ failure }) => failure?.lacking)?.failure?.message;
  const rest = [
    others.length > 0 && `These were left out too: ${titlesOf(others, MOST_NAMED)}.`,
    ...idleNotes(survey),
  ].flatMap((message): Note[] => (message ? [{ level: "info", message: printable(message) }] : []));
  const forStaff: Note[] = lacking ? [{ level: "review", message: printable(shorten(lacking, 200)) }] : [];
  return [...explained, ...rest, ...forStaff];
}

function titlesOf(list: { test: ListedTest }[], most: number): string {
  const titles = list.slice(0, most).map(({ test }) => JSON.stringify(shorten(test.titles.at(-1) ?? "", 60)));
  return `${titles.join(", ")}${list.length > most ? ` and ${list.length - most} more` : ""}`;
}

function idleNotes({ tests, rejected, outcomes }: Survey): (string | false)[] {
  const [first] = outcomes.values();
  const where = (keep: (test: ListedTest) => boolean): { test: ListedTest }[] =>
    tests.filter(keep).map((test) => ({ test }));
  const skipped = where((test) => test.skipped);
  const silent = where(({ id }) => !rejected.has(id) && first.get(id)?.assertions === 0);
  return [
    tests.length === 0 && "The file has no tests.",
    skipped.length > 0 && `Switched off with skip, or by another test's only: ${titlesOf(skipped, 5)}.`,
    silent.length > 0 &&
      `No expect() ran in ${titlesOf(silent, 5)}. Without one, a test catches nothing unless it throws an error of its own.`,
  ];
}
