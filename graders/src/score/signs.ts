import type { Sign } from "./decisions";
import type { CheckScore, CriterionScore } from "./score";

/** A check with the id by which decisions name it. */
export interface NamedCheck {
  id: string;
  criterion: CriterionScore;
  check: CheckScore;
}

const byTitle = (criterion: CriterionScore, check: CheckScore): string => `${criterion.id}/${check.title}`;

/** A score file need not give ids. Its checks are then named by their titles. */
export function checkId(criterion: CriterionScore, check: CheckScore & { id?: string }): string {
  return check.id ?? byTitle(criterion, check);
}

export function checksIn(criteria: CriterionScore[]): NamedCheck[] {
  return criteria.flatMap((criterion) =>
    criterion.checks.map((check) => ({ id: checkId(criterion, check), criterion, check })),
  );
}

export function isCheck({ id, criterion, check }: NamedCheck, name: string): boolean {
  return name === id || name === byTitle(criterion, check);
}

export function shows(named: NamedCheck, signs: readonly Sign[]): boolean {
  const { status, hint } = named.check;
  return status === "failed" && signs.some((sign) => sign.hint === hint && isCheck(named, sign.check));
}
