import { shorten } from "../base/printable";

const LINES_PER_TEST = 10;
const LINES_PER_FILE = 30;
const LINE_LENGTH = 300;

/** Keeps the start of what each test prints, and counts the rest. */
export class Printed {
  private readonly lines: string[] = [];
  private shown = 0;
  private shownInTest = 0;
  private dropped = 0;
  private heading = "while loading";

  startTest(name: string): void {
    this.heading = `in "${name}"`;
    this.shownInTest = 0;
  }

  get isFull(): boolean {
    return this.shownInTest >= LINES_PER_TEST || this.shown >= LINES_PER_FILE;
  }

  add(text: string): void {
    for (const line of text.replace(/\n$/, "").split("\n")) {
      if (this.isFull) {
        this.dropped++;
        continue;
      }
      if (this.shownInTest === 0) this.lines.push(`Printed ${this.heading}:`);
      this.lines.push(`  ${shorten(line, LINE_LENGTH)}`);
      this.shownInTest++;
      this.shown++;
    }
  }

  /** Empty if nothing was printed. */
  toString(): string {
    const rest = `${this.dropped.toLocaleString("en")} more printed lines are not shown. To run one test: npm test -- -t "its name"`;
    return [...this.lines, ...(this.dropped > 0 ? [rest] : [])].join("\n");
  }
}
