import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/input-error";
import { applyChoices } from "../classroom/apply-choices";
import { classRevision } from "../classroom/decisions/decide";
import {
  CLASS_DECISIONS,
  readClassEntries,
  readDecided,
  rereadStudent,
  revisionOf,
  STUDENT_DECISIONS,
} from "../classroom/decisions/decision-files";
import { inForce } from "../classroom/decisions/decision-log";
import { openClassFolder } from "../classroom/folder/class-folder";
import { LAYOUT, scorePath } from "../classroom/folder/layout";
import { type ClassReview, type ClassStudent, reviewClass } from "../classroom/review-class";
import { sourceHashOf } from "../classroom/students";
import { keyOf } from "../score/decisions";

const GRADED = [LAYOUT.scores];
const DECIDED = [STUDENT_DECISIONS, CLASS_DECISIONS];
const RULES = [LAYOUT.roster, LAYOUT.overrides, LAYOUT.policy, LAYOUT.extensions, LAYOUT.times];

const keys = new Map<string, string>();

/** A student's key, which is the same in every run. */
export function keyFor(id: string): string {
  const key = keys.get(id) ?? createHash("sha256").update(id).digest("hex").slice(0, 16);
  keys.set(id, key);
  return key;
}

export const workOf = ({ folder }: ClassReview, { id, standings }: ClassStudent): string =>
  standings.map(({ partner, assignment }) => sourceHashOf(folder, partner?.id ?? id, assignment)).join();

/** The class, kept in memory while other commands, editors and copies may change its folder. */
export class Desk {
  review: ClassReview;
  /** Tells this folder from others, in hexadecimal. */
  readonly key: string;
  private versions: { graded: string; decided: string; rules: string };

  constructor(readonly dir: string) {
    this.key = keyFor(resolve(dir));
    this.versions = this.versionsNow();
    this.review = reviewClass(openClassFolder(dir));
    if (this.review.assignments.length === 0)
      throw new InputError(`${dir} holds no scores. Run "rollcall class" first.`);
  }

  /** Reads again what has changed on the disk. */
  refresh(): ClassReview {
    const now = this.versionsNow();
    const { graded, decided, rules } = this.versions;
    // Most changes to the decisions are this server's own.
    const hasNews = (): boolean =>
      now.decided !== decided && !isDeepStrictEqual(readDecided(this.dir), this.review.decided);
    if (now.graded !== graded) this.review = reviewClass(openClassFolder(this.dir));
    else if (now.rules !== rules || hasNews()) this.review = reviewClass(this.review.folder);
    this.versions = now;
    return this.review;
  }

  /** Whether the staff's files have changed since the reports were written, as after a merge. */
  isAheadOfReports(): boolean {
    const paths = [...DECIDED, ...RULES.filter((path) => path !== LAYOUT.roster)].flatMap((path) =>
      filesIn(join(this.dir, path)),
    );
    const written = changedAt(join(this.dir, LAYOUT.report));
    return written === 0 || paths.some((path) => changedAt(path) > written);
  }

  student(key: string): ClassStudent {
    const student = this.review.students.find(({ id }) => keyFor(id) === key);
    if (!student) throw new InputError("that student is not in the class. Reload the page.");
    return student;
  }

  /** As `student`, after making sure that nothing else has decided about them or graded them meanwhile. */
  freshStudent(key: string): ClassStudent {
    const { id, decisions } = this.student(key);
    const { folder, decided } = this.review;
    const stem = folder.graded.get(id)?.stem;
    const isCurrent =
      JSON.stringify(rereadStudent(this.dir, decided, id).decisions) === JSON.stringify(decisions) &&
      (stem === undefined || this.versions.graded.includes(versionOf(join(this.dir, scorePath(stem))))) &&
      this.versions.rules === this.versionOfAll(RULES);
    if (!isCurrent) this.refresh();
    return this.student(key);
  }

  /** Makes sure that the class's decision with this key is the one on the disk. */
  freshenClass(key: string): void {
    const stored = inForce(readClassEntries(this.dir)).find((each) => keyOf(each) === key);
    if (revisionOf(stored) !== classRevision(this.review, key)) this.refresh();
  }

  /** Regrades a student for whom staff have chosen other work. */
  async regrade(key: string, kit?: string): Promise<void> {
    const { folder } = await applyChoices(this.review, this.student(key).id, kit);
    // Other saves may have come meanwhile.
    this.review = reviewClass(folder);
  }

  private versionOfAll(paths: string[]): string {
    return paths.map((path) => versionOf(join(this.dir, path))).join();
  }

  private versionsNow(): Desk["versions"] {
    return { graded: this.versionOfAll(GRADED), decided: this.versionOfAll(DECIDED), rules: this.versionOfAll(RULES) };
  }
}

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;

function filesIn(path: string): string[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return [
    path,
    ...(isFolder ? readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name)) : []),
  ];
}

function versionOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.ctimeMs} ${stats?.size};`;
  return readdirSync(path)
    .map((name) => versionOf(join(path, name)))
    .join();
}
