/** What the course rules for one assignment. Each rule is off when it is absent. */
export interface Policy {
  /** An IANA zone, in which days are counted and times with no offset are read. */
  timezone?: string;
  /** In ISO 8601. */
  due?: string;
  late?: LateRule;
  /** A repaired score counts, less this many points. */
  slips?: { deduct: number };
  /** They add to the assignment's points. */
  handMarked?: HandCriterion[];
}

export interface LateRule {
  graceMinutes?: number;
  percentPerDay: number;
  maxDays?: number;
}

export interface HandCriterion {
  id: string;
  title: string;
  points: number;
}
