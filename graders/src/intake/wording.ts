import type { Note } from "../base/note";
import { shorten } from "../base/printable";
import type { SourceFile } from "../base/source-file";
import { languageOf } from "./file-names";
import { bareCode } from "./source-text";
import { EARLIER, TEXT_ENTRY, type Unread } from "./submission";

const MOST_LISTED = 5;
const LONGEST_PATH = 200;

const OTHER_LANGUAGES: [RegExp, string][] = [
  [/\.java(?:\.txt)?$/i, "Java"],
  [/\.class$/i, "compiled Java"],
  [/\.[cm]?js(?:\.txt)?$/i, "JavaScript"],
  [/\.py$/i, "Python"],
];

export function info(message: string): Note {
  return { level: "info", message };
}

export function review(message: string): Note {
  return { level: "review", message };
}

export function listed(paths: string[]): string {
  const shown = paths.slice(0, MOST_LISTED).map((path) => shorten(path, LONGEST_PATH));
  if (paths.length > MOST_LISTED) shown.push(`${paths.length - MOST_LISTED} more`);
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

export function absenceNote(fileName: string): Note {
  return info(`No ${fileName} was found.`);
}

/** One note for each cause. */
export function unreadNotes(unread: Unread[], levelOf: (unread: Unread) => Note["level"]): Note[] {
  return [...new Set(unread.map(({ cause }) => cause))].map((cause) => {
    const alike = unread.filter((entry) => entry.cause === cause);
    const level = alike.some((entry) => levelOf(entry) === "review") ? "review" : "info";
    const more = alike.length > 1 ? ` (and ${alike.length - 1} more)` : "";
    return { level, message: `Could not read ${listed([alike[0].path || "the submission"])}${more}: ${cause}.` };
  });
}

/** Points at what the student may have handed in instead of the file. */
export function suspectNotes(suspects: SourceFile[], fileName: string): Note[] {
  if (suspects.length === 0) return [];
  const [first, ...rest] = suspects;
  const more = rest.length > 0 ? ` The work may also be in ${listed(rest.map(({ path }) => path))}.` : "";
  return [review(`${listed([first.path])} ${faultOf(first, fileName)}.${more} The assignment asks for ${fileName}.`)];
}

function faultOf({ path, text }: SourceFile, fileName: string): string {
  const language = OTHER_LANGUAGES.find(([ending]) => ending.test(path))?.[1];
  if (path.startsWith(EARLIER)) return "was replaced by a later upload, so it was not graded";
  if (path === TEXT_ENTRY) return "holds what was typed, and was not graded";
  const [ending, wanted] = languageOf(fileName) === "js" ? ["js", "JavaScript"] : ["ts", "TypeScript"];
  if (language && language !== wanted) return `is ${language}, not ${wanted}, so it was not graded`;
  if (!["ts", ending].includes(languageOf(path) ?? "")) return `is not a .${ending} file, so it was not graded`;
  if (text.trim() === "") return "is empty, and may not have been saved";
  if (bareCode(text) === "") return "holds only comments";
  return `may be meant as ${fileName}, but that is not certain, so it was not graded`;
}
