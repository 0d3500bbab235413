import type { Note } from "../base/note";
import { shorten } from "../base/printable";
import { formerStems, isTestOrDeclaration, languageOf, stemOf } from "./file-names";
import type { Submission, Unread } from "./submission";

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

/** Points at what the student may have handed in instead of a TypeScript file. */
export function otherLanguageNotes({ files, others }: Submission, fileName: string, hasStub: boolean): Note[] {
  const scripts = files
    .map(({ path }) => path)
    .filter((path) => languageOf(path) === "js" && !isTestOrDeclaration(path));
  const paths = [...scripts, ...others];
  const languageIn = (path: string): string | undefined => OTHER_LANGUAGES.find(([ending]) => ending.test(path))?.[1];
  const named = paths.filter((path) =>
    formerStems(path.replace(/(\.java)\.txt$/i, "$1")).includes(stemOf(fileName).toLowerCase()),
  );
  const hasTypeScript = files.some(({ path }) => languageOf(path) === "ts");
  const path =
    named.find(languageIn) ??
    named.find((name) => !/\.(?:md|html|map)$/i.test(name)) ??
    (hasTypeScript ? undefined : paths.find(languageIn));
  if (!path) return [];
  const language = languageIn(path);
  const fault = language ? `is ${language}, not TypeScript` : "is not a .ts file";
  // JavaScript beside a stub is usually that stub, compiled.
  const level = hasStub && language === "JavaScript" ? "info" : "review";
  const wanted = named.includes(path) ? fileName : ".ts files";
  return [{ level, message: `${listed([path])} ${fault}, so it was not graded. Hand in ${wanted}.` }];
}
