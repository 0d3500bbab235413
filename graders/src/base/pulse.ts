enum Slot {
  Task,
  Call,
  InsideCall,
  CallMs,
  TaskMs,
  StopTask,
  LabelLength,
  KiloSteps,
  Count,
}
const LABEL_BYTES = 256;

/**
 * Memory shared between a worker and its watchdog, which can be read while the worker is stuck.
 * The worker does one task at a time, such as a check, and within it makes calls into untrusted code.
 */
export class Pulse {
  private readonly slots: Int32Array;
  private readonly labelBytes: Buffer;

  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(Slot.Count * 4 + LABEL_BYTES)) {
    this.slots = new Int32Array(memory, 0, Slot.Count);
    this.labelBytes = Buffer.from(memory, Slot.Count * 4);
  }

  beginTask(taskMs: number, callMs: number = taskMs): void {
    this.allow(taskMs, callMs);
    this.slots[Slot.InsideCall] = 0;
    Atomics.add(this.slots, Slot.Task, 1);
  }

  /** Sets the processor time that the current task, and each call in it, may take. Zero means no limit. */
  allow(taskMs: number, callMs: number): void {
    this.slots[Slot.TaskMs] = Math.min(taskMs, 2 ** 30);
    this.slots[Slot.CallMs] = Math.min(callMs, 2 ** 30);
  }

  beginCall(label: string): void {
    this.slots[Slot.LabelLength] = this.labelBytes.write(label);
    this.slots[Slot.Call]++;
    this.slots[Slot.InsideCall] = 1;
  }

  endCall(): void {
    this.slots[Slot.InsideCall] = 0;
  }

  /** Keeps the highest limit on steps that any work has needed. */
  needSteps(steps: number): void {
    if (steps > 1000 * this.slots[Slot.KiloSteps]) this.slots[Slot.KiloSteps] = Math.ceil(steps / 1000);
  }

  /** That limit, since it was last taken. */
  takeSteps(): number {
    return 1000 * Atomics.exchange(this.slots, Slot.KiloSteps, 0);
  }

  /** What the watchdog wants stopped in the current task, if anything. */
  stopRequest(): "call" | "task" | undefined {
    const request = Atomics.load(this.slots, Slot.StopTask);
    if (request === 0 || Math.abs(request) !== this.slots[Slot.Task]) return undefined;
    return request > 0 ? "call" : "task";
  }

  requestStop(task: number, what: "call" | "task"): void {
    Atomics.store(this.slots, Slot.StopTask, what === "call" ? task : -task);
  }

  read(): { task: number; call: number | undefined; taskMs: number; callMs: number; label: string } {
    return {
      task: Atomics.load(this.slots, Slot.Task),
      call: this.slots[Slot.InsideCall] ? this.slots[Slot.Call] : undefined,
      taskMs: this.slots[Slot.TaskMs],
      callMs: this.slots[Slot.CallMs],
      label: this.labelBytes.toString("utf8", 0, this.slots[Slot.LabelLength]),
    };
  }
}
