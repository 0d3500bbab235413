// Mistake: The limit is neither checked nor used.
// Loses: limit
export class __Name__ {
  private count = 0;

  constructor(_limit: number) {}

  add(): void {
    this.count += 1;
  }

  getCount(): number {
    return this.count;
  }
}
