/** Points as a marker types them, with a point or a comma. `bare` is the sign of a number that is given none. */
export function typedPoints(text: string, bare: 1 | -1 = 1): number | undefined {
  const typed = text.normalize("NFKC").trim();
  if (typed === "") return undefined;
  const [, sign, digits] = /^([-+−–]?)\s*(\d{1,6}(?:[.,]\d{0,2})?|[.,]\d{1,2})$/.exec(typed) ?? [];
  if (!digits) throw new Error(`"${typed}" is not a number of points with at most two decimals, such as 2 or 0.5.`);
  return Number(digits.replace(",", ".")) * (sign === "" ? bare : sign === "+" ? 1 : -1) || 0;
}

export function pointsUpTo(text: string, most: number): number {
  const points = typedPoints(text);
  if (points === undefined || points < 0 || points > most) throw new Error(`Give a number from 0 to ${most}.`);
  return points;
}
