import type { Suspect } from "../compile/suspect-errors";
import type { Explanation } from "../run/job";

/** Adds the type error that best explains a failure, if one lies in the code that the failing call ran. */
export function withTypeError(failure: Explanation | undefined, suspects: Suspect[]): Explanation | undefined {
  if (!failure || suspects.length === 0) return failure;
  const { call, message = "", location, received = message } = failure;
  const isHere = (suspect: Suspect): boolean =>
    suspect.location.file === location?.file && suspect.location.line === location.line;
  const words = new Set((call ?? message).match(/(new )?[\w$#]+/g));
  const ran = suspects.filter(
    ({ members, leavesUndefined }) =>
      members.some((name) => words.has(name)) && (!leavesUndefined || /undefined|NaN/.test(received)),
  );
  const inMethod = ran.find(({ members }) => !members.some((name) => name.startsWith("new ")));
  const threw = /\bthrew /.test(received);
  const suspect = (threw && suspects.find(isHere)) || inMethod || ran[0];
  if (!suspect || received.includes("not written yet")) return failure;
  const { file, line, text } = suspect.location;
  const typeError = `This type error may be the cause:\n${file}:${line}: ${suspect.message}\n  ${text}`;
  return { ...failure, message: `${message}\n${typeError}`, typeError };
}
