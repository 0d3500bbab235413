// Counts every call, and applies the limit only when asked for the count.
export class __Name__ {
  #calls = 0;

  constructor(private readonly most: number) {
    if (!(most >= 1 && most % 1 === 0)) throw new RangeError(`Bad limit: ${most}`);
  }

  add(): void {
    this.#calls++;
  }

  getCount(): number {
    return Math.min(this.#calls, this.most);
  }
}
