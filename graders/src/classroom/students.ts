import { createHash } from "node:crypto";
import type { SourceFile } from "../base/source-file";
import type { StudentIdentity } from "../people/join";
import { type StudentResult, totalsOf } from "../score/class-results";
import { choicesIn, choicesKey, type Decision, keyOf, ofKind } from "../score/decisions";
import type { Score } from "../score/score";
import type { Facts, Standing } from "../score/standing";
import { standingOf } from "../score/standing-of";
import { wholeScore } from "../score/tally";
import type { ClassAssignment } from "./assignments";
import { revisionOf } from "./decisions/decision-files";
import type { ClassFolder } from "./folder/class-folder";
import { feedbackPath } from "./folder/layout";
import { receivedFingerprint } from "./folder/received";
import { entryIn, type GradedFrom } from "./folder/records";
import { readSources } from "./folder/sources";
import type { ClassFacts } from "./review-class";

export interface ClassStudent extends Omit<StudentResult, "sources"> {
  known: StudentIdentity;
  /** The student's own. A partner's apply too, and stay in the partner's list. */
  decisions: Decision[];
  /** Of the decisions and of the work that they are about. */
  revision: string;
}

/** Someone in the class, with the name that the roster or the download gives them. */
export interface Member {
  known: StudentIdentity;
  name?: string;
  /** The name of their files. */
  stem: string;
}

export const studentRevision = ({ graded }: ClassFolder, id: string, decisions: Decision[]): string =>
  revisionOf(
    decisions,
    graded.get(id)?.record.assignments.map(({ fingerprint }) => fingerprint),
  );

const sourceHashes = new WeakMap<GradedFrom, string>();

/** A hash of the code that was graded, whatever its files are called. With no code, it is the whole submission's. */
export function sourceHashOf(folder: ClassFolder, id: string, assignment: string): string | undefined {
  const [stored, entry] = [folder.graded.get(id), entryOf(folder, id, assignment)];
  if (!stored || !entry) return undefined;
  if (!sourceHashes.has(entry)) {
    const texts = readSources(folder.dir, stored.stem, stored.record)
      .filter(({ path }) => entry.sources.includes(path))
      .map(({ text, bytes }) => bytes?.toString("base64") ?? text);
    const hashed = texts.length > 0 ? JSON.stringify(texts.sort()) : entry.fingerprint;
    sourceHashes.set(entry, createHash("sha256").update(hashed).digest("hex").slice(0, 16));
  }
  return sourceHashes.get(entry);
}

const entryOf = ({ graded }: ClassFolder, id: string, assignment: string): GradedFrom | undefined =>
  entryIn(graded.get(id)?.record, assignment);

export function receivedHashOf(folder: ClassFolder, id: string, assignment: string): string | undefined {
  return receivedFingerprint(entryOf(folder, id, assignment))?.slice(0, 16);
}

/** Whether the stored score is of other work than the student's `decisions` choose. */
export const isUnapplied = (folder: ClassFolder, id: string, assignment: string, decisions: Decision[]): boolean =>
  (entryOf(folder, id, assignment)?.chosen?.by ?? "") !== choicesKey(choicesIn(decisions, assignment));

/** The files that a student's grades rest on, which may be a partner's. */
export function sourcesOf({ dir, graded }: ClassFolder, { id, standings }: ClassStudent): SourceFile[] {
  const files = [...new Set(standings.map(({ partner }) => partner?.id ?? id))].flatMap((author) => {
    const stored = graded.get(author);
    if (!stored) return [];
    const shared = standings.filter(({ partner }) => (partner?.id ?? id) === author).map((each) => each.assignment);
    const paths = stored.record.assignments.flatMap((each) => (shared.includes(each.assignment) ? each.sources : []));
    return readSources(dir, stored.stem, stored.record).filter(({ path }) => paths.includes(path));
  });
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

export function studentOf(facts: ClassFacts, { known, name, stem }: Member): ClassStudent {
  const { id } = known;
  const standings = facts.assignments.map((assignment) => standingOf(sharedFacts(facts, id, assignment)));
  const decisions = facts.decided.students.get(id)?.decisions ?? [];
  const score = scoreOf(facts.folder, id, standings);
  return {
    id,
    name,
    score,
    standings,
    ...totalsOf(standings),
    feedbackPath: standings.some(({ state }) => state !== "absent") ? feedbackPath(stem) : undefined,
    known,
    decisions,
    revision: studentRevision(facts.folder, id, decisions),
  };
}

function ownFacts(facts: ClassFacts, id: string, { handedIn, ...assignment }: ClassAssignment): Facts {
  const { folder, decided, overrides, rules } = facts;
  const stored = folder.graded.get(id);
  const entry = entryOf(folder, id, assignment.id);
  const { submittedAt, late } = entry?.handIn ?? stored?.score.student ?? {};
  const decisions = (decided.students.get(id)?.decisions ?? []).filter(
    (decision) => "assignment" in decision && decision.assignment === assignment.id,
  );
  const stated = rules.timeOf(id, assignment.id) ?? ofKind(decisions, "time")[0]?.submittedAt;
  return {
    assignment: { ...assignment, maxScore: assignment.checkPoints },
    automatic: stored?.score.assignments.find((each) => each.id === assignment.id),
    source: decisions.length > 0 ? sourceHashOf(folder, id, assignment.id) : undefined,
    submittedAt: stated ?? entry?.chosen?.submittedAt ?? submittedAt ?? facts.rosterTimes.get(id)?.submittedAt,
    formerTime: entry?.chosen ? undefined : entry?.handIn?.formerTime,
    late,
    received: receivedHashOf(folder, id, assignment.id),
    unapplied: isUnapplied(folder, id, assignment.id, decisions),
    extendedTo: rules.extensionOf(id, assignment.id),
    extendedOnPlatform: facts.rosterTimes.get(id)?.extendedTo,
    unevenlyExtended: facts.rosterTimes.get(id)?.unevenlyExtended,
    override: overrides.get(id)?.find((each) => each.assignment === assignment.id),
    decisions,
    classDecisions: decided.forClass,
    policy: rules.policyOf(assignment.id),
  };
}

/** A partner has the author's work, time, marks and grade. What staff decided about the partner alone comes on top. */
function sharedFacts(facts: ClassFacts, id: string, assignment: ClassAssignment): Facts {
  const own = ownFacts(facts, id, assignment);
  const { decisions = [] } = own;
  const [pairing] = ofKind(decisions, "partner");
  if (!pairing) return own;
  const author = ownFacts(facts, pairing.of, assignment);
  const inherited = (author.decisions ?? []).filter(({ kind }) => kind !== "excuse");
  const ruled = decisions.some(({ kind }) => kind === "grade" || kind === "excuse");
  return {
    ...author,
    source: sourceHashOf(facts.folder, pairing.of, assignment.id),
    partner: { id: pairing.of, name: facts.members.get(pairing.of)?.name },
    partnersPartner: ofKind(inherited, "partner")[0]?.of,
    // A row of times.csv may be of the partner's own hand-in, which does not count.
    submittedAt:
      ofKind(decisions, "time")[0]?.submittedAt ?? author.submittedAt ?? facts.rules.timeOf(id, assignment.id),
    extendedTo: own.extendedTo ?? (ofKind(decisions, "extension").length > 0 ? undefined : author.extendedTo),
    extendedOnPlatform: own.extendedOnPlatform ?? author.extendedOnPlatform,
    override: own.override ?? (ruled ? undefined : author.override),
    decisions: [...new Map([...inherited, ...decisions].map((each) => [keyOf(each), each])).values()],
  };
}

function scoreOf({ graded }: ClassFolder, id: string, standings: Standing[]): Score | undefined {
  const own = graded.get(id)?.score;
  const shared = standings.find(({ partner, automatic }) => partner && automatic);
  const base = shared?.partner && graded.get(shared.partner.id)?.score;
  if (!base) return own;
  const assignments = standings.flatMap(({ automatic }) => automatic ?? []);
  return {
    ...wholeScore({ ...base, submission: id }, assignments),
    student: { ...base.student, name: own?.student?.name },
  };
}
