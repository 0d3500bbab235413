import { randomUUID } from "node:crypto";
import { appendFileSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { writeWhole } from "../base/write-file";
import { readDiffSolution } from "../calibration/read-diff-solution";
import { isHandedIn } from "../grading/gather";
import type { Graded, Grader } from "../grading/grader";
import { suiteAssignment } from "../grading/suite-assignment";
import { readSubmission } from "../intake/read-submission";
import { loadAssignments, openKit } from "../kit/kit";
import { matchId } from "../kit/match-id";
import { githubAnnotations } from "../report/github-annotations";
import { withoutCommands } from "../report/github-commands";
import { githubSummary } from "../report/github-summary";
import { gradescopeResults } from "../report/gradescope";
import { terminalReport } from "../report/terminal";
import { type Audience, forAudience } from "../score/audience";
import type { Score } from "../score/score";
import { scoreJson } from "../score/score-file";
import { EXIT } from "./exit-status";
import { type LimitFlags, limitsFrom, type SuiteFlags } from "./options";
import { refuseStrayFlags, tellHelpers } from "./suite";
import { watch } from "./watch";

export interface GradeCall extends LimitFlags, SuiteFlags {
  assignment?: string[];
  out?: string;
  json?: boolean;
  public?: boolean;
  watch?: boolean;
  audience: Audience;
  seed: number;
  failUnder?: number;
  junit?: string;
  gradescope?: string;
  html?: string;
  github?: boolean;
  kit?: string;
}

export async function runGrade(grader: Grader, path: string, ids: string[], flags: GradeCall): Promise<number> {
  refuseStrayFlags(flags);
  if (ids.length > 0 && flags.suite) throw new InputError(`--suite takes no assignment, and "${ids[0]}" names one.`);
  const named = ids.map((id) => matchId(openKit(flags.kit), id));
  const call = ids.length > 0 ? { ...flags, assignment: [...(flags.assignment ?? []), ...named] } : flags;
  const out = call.out ?? (call.json ? undefined : "score.json");
  const outputs = [out, call.junit, call.gradescope, call.html].flatMap((file) => file || []);
  const clash = outputs.find((file) => [path, ...(call.suite ?? [])].some((input) => resolve(input) === resolve(file)));
  if (clash)
    throw new InputError(`${clash} is an input, and would be overwritten. Choose another file for the output.`);
  const once = (): Promise<number> => gradeAndReport(grader, path, call, out);
  return call.watch ? watch(path, outputs, once) : once();
}

async function gradeAndReport(grader: Grader, path: string, call: GradeCall, out?: string): Promise<number> {
  const graded = await grade(grader, path, call);
  const score = forAudience(graded.score, call.audience);
  const json = scoreJson(score);
  if (out) writeWhole(out, json);
  if (call.junit) writeWhole(call.junit, (await import("../report/junit")).junitXml(score));
  if (call.gradescope) writeWhole(call.gradescope, gradescopeResults(score));
  if (call.html) writeWhole(call.html, (await import("../report/html/feedback-page")).scorePage(score, graded.sources));

  const colour = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const text = call.json ? json : terminalReport(score, { colour });
  if (call.github) reportToGithub(score, text, path, call.json === true);
  else process.stdout.write(text);
  if (out && !call.json) console.error(`The score is in ${printableLine(out)}.`);
  return exitStatus(score, call.failUnder);
}

async function grade(grader: Grader, path: string, call: GradeCall): Promise<Graded> {
  const { seed, suite } = call;
  const limits = limitsFrom(call);
  if (suite !== undefined) {
    const assignment = suiteAssignment(suite, call);
    tellHelpers(assignment);
    return grader.grade(await readSubmission(path), { assignments: [assignment], seed, scope: "full", limits });
  }
  const chosen = loadAssignments(openKit(call.kit), call.assignment);
  const scope = call.public ? "public" : "full";
  if (path.endsWith(".diff")) {
    const [solution, assignment] = await readDiffSolution(path, chosen);
    return grader.grade(solution, { assignments: [assignment], seed, scope, limits });
  }
  const submission = await readSubmission(path);
  const held =
    submission.single && !call.assignment ? chosen.filter((assignment) => isHandedIn(submission, assignment)) : [];
  return grader.grade(submission, {
    assignments: held.length > 0 ? held : chosen,
    seed,
    scope,
    limits,
  });
}

function reportToGithub(score: Score, text: string, path: string, isJson: boolean): void {
  const isFolder = statSync(path).isDirectory();
  const folder = relative(process.env.GITHUB_WORKSPACE ?? ".", isFolder ? path : resolve(path, ".."));
  const annotations = githubAnnotations(score, { pathPrefix: folder ? `${folder.replaceAll(sep, "/")}/` : "" });
  // The runner reads commands from both streams.
  if (isJson) process.stderr.write(annotations);
  process.stdout.write(isJson ? text : withoutCommands(text, randomUUID()) + annotations);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary) appendFileSync(summary, githubSummary(score));
  } catch (error) {
    throw new InputError(`cannot write the job summary: ${causeOf(error)}.`);
  }
}

function exitStatus({ assignments, score, maxScore }: Score, failUnder: number | undefined): number {
  if (assignments.some(({ status }) => status === "grader-error")) return EXIT.graderError;
  if (failUnder === undefined) return EXIT.ok;
  // The margin keeps a score that is exactly on the line from falling below it in floating point.
  return score === null || maxScore === null || score * 100 < failUnder * maxScore - 1e-6 ? EXIT.failed : EXIT.ok;
}
