import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../base/text-encoding";
import type { SourceVerdict } from "../compile/source-checks";
import type { TypeCheckRequest } from "../compile/type-check";
import type { Assignment } from "../kit/kit";
import type { SourceCheck } from "../kit/rubric";
import type { Lane } from "./lane";

export interface SourceResults {
  verdicts: (SourceVerdict & { criterion: string; check: SourceCheck })[];
  /** The paths of the submission's files that the checks read. */
  sources: string[];
  /** The compiler hit a limit on some check. */
  stopped: boolean;
}

/** A check on which the compiler gives up fails, and the rest go on. */
export async function runSourceChecks(
  lane: Lane,
  { rubric, root }: Assignment,
  code: Pick<TypeCheckRequest, "files" | "entry" | "others">,
): Promise<SourceResults> {
  const all = rubric.criteria.flatMap(({ id, sourceChecks = [] }) =>
    sourceChecks.map((check) => ({ criterion: id, check })),
  );
  const signatures = all.flatMap(({ check }) =>
    check.kind === "fits-signature"
      ? [{ path: check.file, text: decodeText(readFileSync(join(root, "assignments", rubric.id, check.file))).text }]
      : [],
  );
  const results: SourceResults = { verdicts: [], sources: [], stopped: false };
  const record = (verdict: SourceVerdict): void =>
    void results.verdicts.push({ ...all[results.verdicts.length], ...verdict });
  while (results.verdicts.length < all.length) {
    const checks = all.slice(results.verdicts.length).map(({ check }) => check);
    const answer = await lane.compile(
      { kind: "sourceChecks", ...code, signatures, exportName: rubric.export ?? "", checks },
      record,
    );
    if ("result" in answer && "sources" in answer.result) results.sources = answer.result.sources;
    else if (results.verdicts.length < all.length) {
      results.stopped = true;
      record({
        failure: {
          message: "The compiler could not finish checking this code. Look for a type that expands without end.",
        },
      });
    }
  }
  return results;
}
