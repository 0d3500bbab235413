// Mistake: The count starts at 1. No public check in counting passes, so types stays closed too.
// Loses: counting, types
export class __Name__ {
  private readonly limit: number;
  private count = 1;

  constructor(limit: number) {
    if (!Number.isInteger(limit) || limit < 1) throw new RangeError("The limit must be a whole number of at least 1.");
    this.limit = limit;
  }

  add(): void {
    if (this.count < this.limit) this.count += 1;
  }

  getCount(): number {
    return this.count;
  }
}
