export type Language = "ts" | "js" | "json";

/** What Canvas adds to a name that a student has uploaded before. It stands before all extensions. */
const UPLOAD_SUFFIX = /^([^.]+?)-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)/i;
/** What browsers and file managers add. */
const COPY_SUFFIX = /(?: ?\(\d+\)|(?: -)? copy| \d+)$/i;
const PLATFORM_PREFIXES = [
  /^.*?_assignsubmission_file_/,
  /^.*?_\d{4}(?:-\d\d){5}_/,
  /^\d+-\d+ ?-.*?\d{3,4}\s?(?:[ap]m)? ?- ?/,
  /^(?:late_)?anon_[a-z\d]+_\d+_/,
  /^.*?_\d+_\d+_/,
  /^.*_\d+_\d+_/,
];
/** Editors that hide extensions add a second one, and a browser's number may stand between the two. */
const SOURCE_ENDING = /\.(?:([cm]?ts|tsx)|([cm]?js)|json)(?:(?: ?\(\d+\)|-\d+)?\.(?:txt|ts))?$/i;
const ARCHIVE_ENDING = /\.(?:zip|rar|7z|tar(?:\.(?:gz|bz2|xz|zst))?|tgz|tbz2?|txz|gz|zipx)$/i;
const LONGEST_NAME = 255;
const MOST_RENAMES = 30;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its final slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The parts of a name from outside, without anything that could lead out of the submission. */
export function safeSegments(name: string): string[] {
  return name
    .normalize("NFC")
    .split(/[/\\]/)
    .map((part) => part.slice(-LONGEST_NAME))
    .filter((part) => !/^(?:\.{0,2}|[a-z]:)$/i.test(part));
}

/** What a file holds by its name. `Card.TS`, `Card.mts` and `Card.ts.txt` are all TypeScript. */
export function languageOf(path: string): Language | undefined {
  const [ending, ts, js] = SOURCE_ENDING.exec(path) ?? [];
  if (!ending) return undefined;
  if (ts || /\.ts$/i.test(ending)) return "ts";
  return js ? "js" : "json";
}

export function withoutSourceEnding(path: string): string {
  return path.replace(SOURCE_ENDING, "");
}

/** The file's name without its folder and ending. */
export function stemOf(path: string): string {
  const name = baseName(path);
  return name.replace([SOURCE_ENDING, ARCHIVE_ENDING].find((ending) => ending.test(name)) ?? /\.\w+$/, "");
}

export function isArchive(path: string): boolean {
  return ARCHIVE_ENDING.test(path);
}

/** Installed packages, and the files of version control, editors and operating systems. */
export function isClutter(name: string): boolean {
  return /^(?:\.|(?:node_modules|__MACOSX|Thumbs\.db|desktop\.ini|package-lock\.json)$)/i.test(name);
}

/** A course's `hints/<id>.ts` is part of its checks. */
export function isTestOrDeclaration(path: string): boolean {
  return (
    /\.(?:test|spec|d)(?:[ (-][^.]*)?$/i.test(stemOf(path)) ||
    /(?:^|\/)(?:__(?:tests|mocks)__\/|hints\/[a-z\d-]+\.ts$)/.test(path)
  );
}

export function withoutUploadSuffix(name: string): string {
  return name.replace(UPLOAD_SUFFIX, "$1");
}

/** The stems that a file may have had before platforms and browsers renamed it, in lower case, its own first. */
export function formerStems(path: string): string[] {
  const stem = stemOf(path).toLowerCase();
  const stems = new Set([stem, ...PLATFORM_PREFIXES.map((prefix) => stem.replace(prefix, ""))]);
  for (const known of stems) {
    if (stems.size > MOST_RENAMES) break;
    stems.add(withoutUploadSuffix(known));
    stems.add(known.replace(COPY_SUFFIX, "").trim());
  }
  return [...stems];
}

/** Of a file in a submission's `files`. */
export function isTypeScript(path: string): boolean {
  return (languageOf(path) ?? "ts") === "ts";
}

/** Whether a file had this name before platforms and browsers renamed it, whatever its ending. */
export function isNamedAfter(path: string, fileName: string): boolean {
  return formerStems(path).includes(stemOf(fileName).toLowerCase());
}

/** As `two_words.ts` and `myname-TwoWords-final.pdf` resemble `TwoWords.ts`. */
export function resembles(path: string, fileName: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const name = stemOf(path);
  const parts = [name, ...name.split(/[^\p{L}\d]/u)];
  return isNamedAfter(path, fileName) || parts.some((part) => letters(part) === letters(stemOf(fileName)));
}

/** What a project holds beside the work: settings, instructions, tests, sample programs and generated reports. */
export function isProjectFile(path: string): boolean {
  return (
    isTestOrDeclaration(path) ||
    /(?:^|\/)(?:tests?|programs|coverage)\/|(?:^|\/)assignments\/[^/]+\/(?:[^/]+\.md|.+\.(?:png|svg|jpe?g|gif|webp))$/i.test(
      path,
    ) ||
    /^(?:readme|licen[cs]e|makefile)(?:\.md|\.txt)?$|\.config\.\w+$|\.(?:json|map|ya?ml|lock|log|tsbuildinfo)$/i.test(
      baseName(path),
    )
  );
}
