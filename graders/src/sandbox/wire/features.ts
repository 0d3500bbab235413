/** The `Intl` classes that the guest has, and the methods of each. */
export const INTL_METHODS: Record<string, string[]> = {
  Collator: ["compare"],
  NumberFormat: ["format", "formatToParts"],
  DateTimeFormat: ["format", "formatToParts"],
  ListFormat: ["format", "formatToParts"],
  PluralRules: ["select"],
  RelativeTimeFormat: ["format", "formatToParts"],
  Segmenter: ["segment"],
};

/** The console methods that a suite can spy on. */
export const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug"] as const;

/** The sandbox has none of these, but gets whatever a suite puts in their place. */
export const MOCKABLE_GLOBALS = ["fetch", "localStorage", "sessionStorage", "prompt", "confirm", "alert"] as const;
export type MockedGlobals = Record<(typeof MOCKABLE_GLOBALS)[number], unknown>;
