import type { SourceFile } from "../base/source-file";
import type { SourceCheck } from "../kit/rubric";
import type { Linked, LinkRequest } from "./link";
import type { PublicExport } from "./public-exports";
import type { RepairedFile, RepairRequest } from "./repair/repair-file";
import type { SourceCheckRequest, SourceVerdict } from "./source-checks";
import type { CompiledSuite, SuiteRequest } from "./suite";

export type CompileRequest =
  | ({ kind: "suite" } & SuiteRequest)
  | ({ kind: "link" } & LinkRequest)
  | { kind: "publicExports"; files: SourceFile[] }
  | ({ kind: "repair" } & RepairRequest)
  | ({ kind: "sourceChecks"; checks: SourceCheck[] } & SourceCheckRequest);

/** A verdict for each source check, in order. */
export type CompileEvent = SourceVerdict;

/** `gaveUp` says why the compiler could not finish with the student's code. */
export interface CompileResults {
  suite: CompiledSuite;
  link: Linked | { gaveUp: string };
  publicExports: PublicExport[] | { gaveUp: string };
  repair: RepairedFile[] | { gaveUp: string };
  sourceChecks: { sources: string[] } | { gaveUp: string };
}
