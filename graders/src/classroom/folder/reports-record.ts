import { join } from "node:path";
import { schemaChecker } from "../../base/schema-checker";
import type { SimilarPair } from "../../similar/similar-pair";
import { LAYOUT } from "./layout";
import { readStored, unlessDamaged } from "./stored-json";

/** What went into the reports that are on the disk. */
export interface ReportsRecord {
  revealHidden: boolean;
  /** A large class takes seconds to compare, which the review page cannot wait for. */
  similar: SimilarPair[];
}

export const REPORTS_RECORD: string = `${LAYOUT.records}/reports.json`;

const fault = schemaChecker({
  type: "object",
  required: ["revealHidden", "similar"],
  properties: { revealHidden: { type: "boolean" }, similar: { type: "array" } },
});

export const readReportsRecord = (dir: string): ReportsRecord =>
  unlessDamaged(() => readStored<ReportsRecord>(join(dir, REPORTS_RECORD), fault)) ?? {
    revealHidden: false,
    similar: [],
  };
