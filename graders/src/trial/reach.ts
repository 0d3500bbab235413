// Tests that never meet a solution catch nothing however good they are, so their score says nothing about them.
import type { Note } from "../base/note";
import { printable } from "../base/printable";
import type { Program } from "../compile/program";
import type { PublicExport } from "../compile/public-exports";
import { namesFile } from "../intake/resolve-import";
import { bareCode, classesIn, relativeImportsIn } from "../intake/source-text";
import type { Verdict } from "./protocol";
import type { Survey } from "./survey";

/** An assertion about something other than constants, in code without spaces. */
const CLAIM = /(?:expect|assert(?:\.\w+)*)\((?!(?:true|false|null|undefined|"[^"]*"|[\d.+*/<>=!-])*\))/;

/** It is no claim of the test's that failed. */
const isError = ({ crash, lacking, message }: NonNullable<Verdict["failure"]>): boolean =>
  crash || lacking || message.startsWith("ReferenceError");

const review = (message: string): Note[] => [{ level: "review", message: printable(message) }];

/** Why the file cannot be scored, if it has real tests and they never use the solution. */
export function neverReached(program: Program, exports: PublicExport[], survey: Survey | undefined): Note[] {
  const modules = [...program.values()];
  const isImported = modules.some(({ code }) =>
    relativeImportsIn(code).some((name) => exports.some(({ file }) => namesFile(name, file))),
  );
  // There is no tape where more has passed than one can hold.
  const isUsed = !survey || [...survey.tapes.values()].some((tape) => !tape || tape.entries.length > 0);
  if ((isImported && isUsed) || !hasRealTests(program, exports)) return [];

  const own = ownClass(program, exports);
  const outcomes = [...(survey?.outcomes.values() ?? [])].flatMap((each) => [...each.values()]);
  const mayBeRight = outcomes.some(({ failure, assertions }) => (failure ? isError(failure) || own : assertions > 0));
  if (survey && !mayBeRight) return [];
  const { name, file } = own ?? exports[0];
  const error = outcomes.find(({ failure }) => failure && isError(failure))?.failure?.message.split("\n")[0];
  const cause = own
    ? ` They use the one in ${own.path}.`
    : error
      ? ` The first error: ${error.replace(/\.?$/, ".")}`
      : "";
  return review(
    `These tests never reach the course's ${name}, so they could not be scored.${cause} They must import ${name} from the file ${file}.`,
  );
}

/** For a file that has missed something, and may have tried it on a class of its own. */
export function partlyReached(program: Program, exports: PublicExport[]): Note[] {
  const own = ownClass(program, exports);
  return own ? review(`${own.path} has a class ${own.name} of its own. Tests of that one catch no mistake.`) : [];
}

/** They make a claim, and have something to make it about: an object, another file or a call that the solution has. */
function hasRealTests(program: Program, exports: PublicExport[]): boolean {
  const modules = [...program.values()];
  const text = modules
    .map(({ source }) => bareCode(source.text))
    .join("")
    .replace(/(?:describe|test|it)\.each/g, "");
  const names = exports.flatMap(({ name, members = [] }) => [name, ...members.map((member) => `.${member.name}`)]);
  return (
    CLAIM.test(text) &&
    (modules.length > 1 || /\bnew\s/.test(modules[0].code) || names.some((name) => text.includes(`${name}(`)))
  );
}

function ownClass(program: Program, exports: PublicExport[]): (PublicExport & { path: string }) | undefined {
  return [...program].flatMap(([path, { source }]) => {
    const classes = classesIn(source.text);
    return exports.filter(({ name }) => classes.includes(name)).map((each) => ({ ...each, path }));
  })[0];
}
