import type { CheckScore } from "./score";

/** A hidden check as a student sees it: a verdict, and perhaps a hint. */
export function isWithheld({ visibility, message, call }: CheckScore): boolean {
  return visibility === "hidden" && message === undefined && call === undefined;
}

/**
 * The signs by which a check's root cause is recognised, the strongest first. Checks that share one have one cause.
 * A check that has none stands alone.
 */
export function causeSigns({ hint, location, call, received, message }: CheckScore): string[] {
  const signs: string[] = [];
  if (hint) signs.push(`hint ${hint}`);
  const error = received ?? message?.replace(call ?? "", "") ?? "";
  // Two wrong values from one method may have different causes, so only an error is known by its line.
  if (location && (call === undefined || /^ ?threw |Error\b/.test(error))) {
    signs.push(`line ${location.file}:${location.line} ${withoutNumbers(error)}`);
  }
  // Unrelated tests fail with the same matcher text, such as "Expected: true, Received: false".
  if (message && !message.startsWith("expect(")) signs.push(`text ${location?.file}:${location?.line} ${message}`);
  return signs;
}

/** One `throw` often quotes the argument that it was given. */
function withoutNumbers(text: string): string {
  return text.replace(/-?\d+(\.\d+)?|NaN|-?Infinity/g, "#");
}
