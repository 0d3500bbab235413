import { parse, type ScalarTag } from "yaml";
import type { Identity } from "./handed-in";

type Fields = Record<string, unknown>;

/** Ruby writes some names with accents in Base64. */
const BINARY: ScalarTag = { tag: "!binary", resolve: (text) => Buffer.from(text, "base64").toString() };

/** A line that starts a submission, and all up to the next line that is not indented. */
const SUBMISSION = /^["']?(submission_\d+)["']?:.*(?:\n(?:[ \t].*)?)*/gm;

/**
 * The submitters of each submission. The file also holds every autograder result and can be very large, so only the two
 * keys that we need go to the YAML parser. That also keeps a fault in one submission from spoiling the others.
 */
export function readSubmitters(text: string): Map<string, Identity[]> {
  return new Map(Array.from(text.matchAll(SUBMISSION), ([block, folder]) => [folder, submittersIn(block)]));
}

function submittersIn(block: string): Identity[] {
  const submitters = valueIn(block, "submitters");
  const submittedAt = isoTime(valueIn(block, "created_at"));
  return (Array.isArray(submitters) ? submitters : []).flatMap((submitter: Fields | null) => {
    const [name, sid, email] = ["name", "sid", "email"].map((key) =>
      textOf(submitter?.[`:${key}`] ?? submitter?.[key]),
    );
    const id = sid ?? email ?? name;
    return id ? [{ id, name, email, submittedAt, anonymous: id === name || undefined }] : [];
  });
}

function valueIn(block: string, key: string): unknown {
  const indent = /\n( +)\S/.exec(block)?.[1];
  const section = new RegExp(`^${indent}["']?:?${key}["']?:.*(?:\n(?:${indent}[ -].*)?$)*`, "m").exec(block)?.[0];
  try {
    // The failsafe schema keeps every value as text, so an id keeps its leading zeros.
    return Object.values(
      parse(section ?? "", { schema: "failsafe", customTags: [BINARY], logLevel: "error" }) ?? {},
    )[0];
  } catch {
    return undefined;
  }
}

function textOf(text: unknown): string | undefined {
  return typeof text === "string" && !/^\s*(?:~|null)?\s*$/.test(text) ? text.trim() : undefined;
}

function isoTime(value: unknown): string | undefined {
  const [, day, clock, offset = ""] =
    /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(Z|[+-]\d\d:\d\d)?/.exec(String(value)) ?? [];
  return day && `${day}T${clock}${offset}`;
}
