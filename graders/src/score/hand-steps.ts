import { type Decision, keyOf, ofKind } from "./decisions";
import type { Ledger } from "./ledger";
import type { Comment, Facts, HandMark } from "./standing";

export const isStale = ({ source }: Decision, facts: Facts): boolean => source !== facts.source;

/** Applies a marker's points: the hand-marked criteria, then the comments. */
export function addHandSteps(ledger: Ledger, facts: Facts): { handMarks: HandMark[]; comments: Comment[] } {
  const { automatic, decisions = [], classDecisions = [], policy } = facts;
  const marks = ofKind(decisions, "mark");
  const nothingToMark = automatic?.status === "missing" && !automatic.notes.some(({ level }) => level === "review");
  const handMarks = (policy?.handMarked ?? []).map((criterion): HandMark => {
    const mark = marks.find((each) => each.criterion === criterion.id);
    // The criterion may be worth less than when it was marked.
    const score = mark ? Math.min(mark.points, criterion.points) : nothingToMark ? 0 : null;
    if (score !== null) ledger.add("mark", criterion.title, `${score} of ${criterion.points}, marked by hand`, score);
    return { ...criterion, score, stale: mark !== undefined && isStale(mark, facts) };
  });

  const counted = new Set<string>();
  const comments = ofKind(decisions, "comment").flatMap((decision): Comment[] => {
    const { reusable, file, line, endLine, by, at } = decision;
    const said = reusable ? ofKind(classDecisions, "reusable").find(({ id }) => id === reusable) : decision;
    if (!said) return [];
    const [key, text] = [keyOf(decision), said.text ?? ""];
    const points = counted.has(reusable ?? key) ? undefined : said.points || undefined;
    counted.add(reusable ?? key);
    if (points) ledger.add("comment", line ? `Comment on line ${line}` : "Comment", text, points);
    return [{ key, text, points, reusable, file, line, endLine, stale: isStale(decision, facts), by, at }];
  });
  return { handMarks, comments };
}
