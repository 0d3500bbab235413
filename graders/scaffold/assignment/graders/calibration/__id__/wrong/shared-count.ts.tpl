// Mistake: The count is static, so all objects share it.
// Loses: counting
export class __Name__ {
  private readonly limit: number;
  private static count = 0;

  constructor(limit: number) {
    if (!Number.isInteger(limit) || limit < 1) throw new RangeError("The limit must be a whole number of at least 1.");
    this.limit = limit;
    __Name__.count = 0;
  }

  add(): void {
    if (__Name__.count < this.limit) __Name__.count += 1;
  }

  getCount(): number {
    return __Name__.count;
  }
}
