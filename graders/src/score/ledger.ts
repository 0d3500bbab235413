import { addPoints } from "./points";
import type { Step } from "./standing";

/** The steps of a grade, with their running total. */
export class Ledger {
  readonly steps: Step[] = [];

  get points(): number | null {
    return this.steps.at(-1)?.points ?? null;
  }

  set(kind: Step["kind"], label: string, reason: string, points: number | null): void {
    this.steps.push({ kind, label, reason, change: null, points });
  }

  add(kind: Step["kind"], label: string, reason: string, change: number): void {
    const points = this.points === null ? null : addPoints([this.points, change]);
    this.steps.push({ kind, label, reason, change: addPoints([change]), points });
  }
}

export const pointsText = (points: number): string => `${points} ${points === 1 ? "point" : "points"}`;
