/** Paths in a class folder. A stem is the name that `fileStems` gave a student's files. */
export const LAYOUT = {
  scores: "scores",
  sources: "sources",
  feedback: "feedback",
  /** Not a hidden folder, because `cp shard/*` and CI artifacts leave those out. */
  records: "records",
  decisions: "decisions",
  policy: "policy.yaml",
  extensions: "extensions.csv",
  times: "times.csv",
  roster: "roster.csv",
  overrides: "overrides.csv",
  grades: "grades.csv",
  similar: "similar.csv",
  report: "report.html",
} as const;

export const scorePath = (stem: string): string => `${LAYOUT.scores}/${stem}.json`;
export const sourcesPath = (stem: string): string => `${LAYOUT.sources}/${stem}`;
export const feedbackPath = (stem: string): string => `${LAYOUT.feedback}/${stem}.html`;
