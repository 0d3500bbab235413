// Mistake: getCount() is declared to return a string.
// Loses: types
export class __Name__ {
  private readonly limit: number;
  private count = 0;

  constructor(limit: number) {
    if (!Number.isInteger(limit) || limit < 1) throw new RangeError("The limit must be a whole number of at least 1.");
    this.limit = limit;
  }

  add(): void {
    if (this.count < this.limit) this.count += 1;
  }

  getCount(): string {
    return this.count;
  }
}
