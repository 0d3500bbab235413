import type { Sign } from "./decisions";
import type { CheckScore, CriterionScore } from "./score";

export function checksIn(criteria: CriterionScore[]): { criterion: CriterionScore; check: CheckScore }[] {
  return criteria.flatMap((criterion) => criterion.checks.map((check) => ({ criterion, check })));
}

export function shows({ id, status, hint }: CheckScore, signs: readonly Sign[]): boolean {
  return status === "failed" && signs.some((sign) => sign.check === id && sign.hint === hint);
}
