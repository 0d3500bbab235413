// The class as the page asks for it.
import { renderToString } from "preact-render-to-string";
import type { SourceFile } from "../base/source-file";
import { readReportsRecord } from "../classroom/folder/reports-record";
import { noticesOf } from "../classroom/notices";
import type { ClassReview, ClassStudent } from "../classroom/review-class";
import { sourcesOf } from "../classroom/students";
import { outlineOf } from "../report/class-outline";
import { isUnmarked } from "../report/class-summary";
import { Overview } from "../report/html/overview";
import { PAIRS_SHOWN, SimilarList } from "../report/html/similar-list";
import { type Entry, entriesOf, labelsOf } from "../report/html/student-entry";
import { countedResults, mistakesOf } from "../report/mistakes";
import { type StudentResult, standingIn } from "../score/class-results";
import { ofKind } from "../score/decisions";
import { checksIn } from "../score/signs";
import type { Standing } from "../score/standing";
import { keyFor, workOf } from "./desk";
import { withoutName, withoutNamedFiles } from "./mask";
import { anonymousName, type Cell, type FailedCheck, type MistakesView, type Row, type StudentView } from "./protocol";

/** With `before`, only those whose standing was worked out again since. */
export function rowsOf({ students }: ClassReview, before?: ClassReview): Row[] {
  const labels = labelsOf(students);
  const unchanged = new Set(before?.students);
  return students.flatMap((student, index) =>
    unchanged.has(student)
      ? []
      : { key: keyFor(student.id), id: student.id, label: labels[index], cells: student.standings.map(cellOf) },
  );
}

function cellOf(standing: Standing): Cell {
  const { state, points, late, concerns, comments } = standing;
  return {
    state,
    points,
    late,
    concern: concerns[0]?.label,
    unmarked: isUnmarked(standing),
    commented: comments.length > 0,
    reusables: comments.flatMap(({ reusable }) => reusable ?? []),
  };
}

export function studentView(review: ClassReview, student: ClassStudent): StudentView {
  const { id, standings, decisions, feedbackPath } = student;
  return {
    key: keyFor(id),
    standings,
    decisions,
    sources: sourcesOf(review.folder, student).map(({ path, text, bytes }) => ({ path, text, isText: !bytes })),
    work: workOf(review, student),
    hasFeedback: feedbackPath !== undefined,
  };
}

export function mistakesView({ students, decided }: ClassReview, assignment: string): MistakesView {
  const entries = students.map((student) => ({
    key: keyFor(student.id),
    standings: [standingIn(student, assignment)],
  }));
  const mistakes = mistakesOf(entries).map((mistake) => {
    const [{ heading, cause, example }] = mistake.symptoms;
    const id = keyFor([assignment, example?.hint ? "" : heading, cause].join("\n"));
    return { ...mistake, id, students: mistake.students.map(({ key }) => key) };
  });
  const checks = new Map<string, FailedCheck>();
  for (const { standings } of entries) {
    for (const { criterion, check } of checksIn(countedResults(standings[0])?.criteria ?? [])) {
      const { id } = check;
      const entry = checks.get(id) ?? {
        id,
        title: check.title,
        criterion: criterion.title,
        points: check.maxScore,
        failed: 0,
      };
      if (check.status !== "passed") entry.failed++;
      checks.set(id, entry);
    }
  }
  const waived = ofKind(decided.forClass, "waiver").filter((waiver) => waiver.assignment === assignment);
  const listed = [...checks.values()].filter(
    ({ id, failed }) => failed > 0 || waived.some(({ check }) => check === id),
  );
  return { mistakes, checks: listed.sort((a, b) => b.failed - a.failed) };
}

export function overviewHtml(review: ClassReview, anonymous: boolean): string {
  const ids = new Set(review.students.map(({ id }) => id));
  const similar = readReportsRecord(review.folder.dir).similar.filter(({ a, b }) => ids.has(a.id) && ids.has(b.id));
  const compared = new Set(similar.slice(0, PAIRS_SHOWN).flatMap(({ a, b }) => [a.id, b.id]));
  const students = review.students.map((student) => {
    const sources = compared.has(student.id) ? sourcesOf(review.folder, student) : [];
    return { ...student, sources, ...(anonymous && nameless(review, student, sources)) };
  });
  const [entries, outlines] = [entriesOf(students), outlineOf(students)];
  // Notices name students.
  const notices = anonymous ? [] : noticesOf(review);
  const shownAs = (path: string, { id }: Entry): string =>
    anonymous
      ? withoutName(path, personOf(review.students.find((each) => each.id === id) ?? { id }), "anywhere")
      : path;
  return renderToString(
    <>
      <Overview entries={entries} outlines={outlines} notices={notices} />
      <SimilarList pairs={similar} entries={entries} named={outlines.length > 1} shownAs={shownAs} />
    </>,
  );
}

const personOf = ({ id, name = id }: Pick<ClassStudent, "id" | "name">): Pick<Row, "id" | "label"> => ({
  id,
  label: name,
});

function nameless({ folder }: ClassReview, student: ClassStudent, sources: SourceFile[]): Partial<StudentResult> {
  const { id, standings } = student;
  const person = personOf(student);
  const paths = folder.graded.get(id)?.record.assignments.flatMap((each) => each.sources) ?? [];
  // Copying everyone's results would take seconds in a large class.
  const mayShow =
    standings.some(({ concerns }) => concerns.length > 0) || withoutName(`${paths}`, person, "anywhere") !== `${paths}`;
  return {
    name: anonymousName(keyFor(id)),
    standings: mayShow ? withoutNamedFiles(standings, person, paths) : standings,
    sources: sources.map(({ path, text }) => ({ path, text: withoutName(text, person, "comments") })),
  };
}
