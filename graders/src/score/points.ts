/** Points are added as whole hundredths, so that parts add up exactly. */
const hundredths = (points: number): number => Math.round(points * 100);

export function addPoints(parts: readonly number[]): number {
  return parts.reduce((sum, part) => sum + hundredths(part), 0) / 100;
}

/** A total is `null` if any part is. */
export function total(parts: readonly (number | null)[]): number | null {
  return parts.every((part) => part !== null) ? addPoints(parts) : null;
}

/** Equal shares that add up to `points`. The first ones take the hundredths that are left over. */
export function share(points: number, count: number): number[] {
  const each = Math.floor(hundredths(points) / count);
  const left = hundredths(points) - each * count;
  return Array.from({ length: count }, (_, index) => (each + (index < left ? 1 : 0)) / 100);
}
