import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../base/install-root";
import { Engine, type EngineHost, type EngineImage } from "./engine";

interface Borrower extends EngineHost {
  /** The borrower must never use the engine again. Returns false if it was stopped, which leaves the engine unusable. */
  giveBack(): boolean;
}

/**
 * Lends one engine to each sandbox in turn, with every byte of its memory put back as it was when the guest had just
 * started. A new one costs several times as much, and V8 counts afresh for each which of its functions to optimise.
 */
export class EngineLender {
  private image: EngineImage | undefined;
  private last: { engine: Engine; memoryMb: number } | undefined;
  private borrower: Borrower | undefined;

  async lend(memoryMb: number, borrower: Borrower): Promise<Engine> {
    const isSound = this.borrower?.giveBack();
    this.borrower = borrower;
    if (!isSound || this.last?.memoryMb !== memoryMb || this.last.engine.hasGrown) {
      this.last = undefined;
      const engine = await Engine.start(this.image ? "() => {}" : bootScript(), memoryMb, {
        answer: (message, bytes) => (this.borrower as Borrower).answer(message, bytes),
        poll: () => this.borrower?.poll(),
        outOfMemory: () => this.borrower?.outOfMemory(),
      });
      this.last = { engine, memoryMb };
    }
    if (this.image) this.last.engine.restore(this.image);
    else this.image = this.last.engine.image();
    return this.last.engine;
  }
}

const bootScript = (): string =>
  `(function(host){${readFileSync(join(distFolder, "guest.js"), "utf8")};return guest.receive})`;
