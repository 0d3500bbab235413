import { posix } from "node:path";
import { printableLine, shorten } from "../base/printable";
import type { AssignmentScore, Score } from "../score/score";
import { findingsOf } from "./findings";
import { defused } from "./github-commands";
import { checkLines, statusLines } from "./plain-text";
import { counted, STATUS_LABELS } from "./wording";

const PER_LEVEL = 10;
const MESSAGE_LENGTH = 4096;

interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  file?: string;
  line?: number;
}

/** Workflow commands, one a line. `pathPrefix` leads from the repository's root to the submission. */
export function githubAnnotations(score: Score, { pathPrefix = "" }: { pathPrefix?: string } = {}): string {
  // Assignments take turns, so that one not yet begun cannot use up the places of the one being worked on.
  const all = score.assignments
    .flatMap((assignment) => annotationsOf(assignment).map((annotation, turn) => ({ annotation, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ annotation }) => annotation);
  const kept = ["error", "warning"].flatMap((level) => all.filter((each) => each.level === level).slice(0, PER_LEVEL));
  if (kept.length < all.length) {
    const message = `The job summary has ${counted(all.length - kept.length, "more problem")}.`;
    kept.push({ level: "notice", title: "More problems", message });
  }
  return kept.map((annotation) => `${command(annotation, pathPrefix)}\n`).join("");
}

function annotationsOf(assignment: AssignmentScore): Annotation[] {
  const { title, status, file, location, notes } = assignment;
  if (status !== "graded") {
    const message = statusLines(assignment).join("\n");
    return [{ level: "error", title: `${title}: ${STATUS_LABELS[status]}`, message, file, ...location }];
  }
  const errors = findingsOf(assignment).flatMap(({ criteria: [criterion], shown, hints }) => {
    const common = { level: "error", title: `${title}: ${criterion.title}`, file } as const;
    return [
      ...shown
        .filter((check) => check.status === "failed")
        .map((check) => ({ ...common, message: checkLines(check).join("\n"), ...check.location })),
      ...hints.map((hint) => ({ ...common, message: `A hidden check did not pass.\nHint: ${printableLine(hint)}` })),
    ];
  });
  const warnings = notes
    .filter(({ level }) => level === "review")
    .map(({ message }): Annotation => ({ level: "warning", title, message: printableLine(message), file }));
  return [...errors, ...warnings];
}

function command({ level, title, message, file, line }: Annotation, pathPrefix: string): string {
  const path = file && posix.join(pathPrefix.replaceAll("\\", "/"), file);
  const properties = Object.entries({ file: path, line, title: shorten(title, 200) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(printableLine(String(value)), /[%:,]/g)}`);
  // The cut must not leave half an escape.
  const text = shorten(escaped(message, /[%\r\n]/g), MESSAGE_LENGTH - 1).replace(/%\w?…$/, "…");
  return `::${level} ${properties.join(",")}::${text}`;
}

function escaped(text: string, special: RegExp): string {
  return defused(text).replace(special, (character) => encodeURIComponent(character));
}
