import type { Pulse } from "../base/pulse";

const TICK_MS = 25;
/** How long a worker has to stop by itself once asked. */
const GRACE_MS = 150;
/** A worker that uses no processor at all is still charged this share of the time that passes. */
const IDLE_SHARE = 0.02;

interface Watch {
  pulse: Pulse;
  onOverdue(): void;
  onStuck(call: string | undefined): void;
  task?: number;
  call?: number;
  taskMs: number;
  callMs: number;
  overdue?: { ms: number; call: string | undefined };
}

const watches = new Set<Watch>();
let timer: NodeJS.Timeout | undefined;
let last = { wall: 0, processor: 0 };

function clocks(): typeof last {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), processor: (user + system) / 1000 };
}

/**
 * Catches what counting steps cannot: time spent inside built-ins or the compiler. It charges processor time, shared
 * among the busy workers, rather than time on the wall, so a loaded or sleeping machine stops nobody early.
 * Returns a function that ends the watch.
 */
export function watch(pulse: Pulse, handlers: Pick<Watch, "onOverdue" | "onStuck">): () => void {
  const entry: Watch = { pulse, ...handlers, taskMs: 0, callMs: 0 };
  if (!timer) {
    last = clocks();
    timer = setInterval(tick, TICK_MS).unref();
  }
  watches.add(entry);
  return () => watches.delete(entry);
}

function tick(): void {
  const now = clocks();
  const wall = now.wall - last.wall;
  const used = Math.min(wall, (now.processor - last.processor) / Math.max(1, watches.size));
  last = now;
  for (const entry of watches) charge(entry, Math.max(used, Math.min(wall, 1000) * IDLE_SHARE));
}

function charge(entry: Watch, ms: number): void {
  const { task, call, taskMs, callMs, label } = entry.pulse.read();
  if (task !== entry.task) Object.assign(entry, { task, taskMs: 0, overdue: undefined });
  else entry.taskMs += ms;
  entry.callMs = call !== undefined && call === entry.call ? entry.callMs + ms : 0;
  entry.call = call;
  if (entry.overdue) {
    entry.overdue.ms += ms;
    if (entry.overdue.ms > GRACE_MS) entry.onStuck(entry.overdue.call);
  } else if (taskMs > 0 && (entry.callMs > callMs || entry.taskMs > taskMs)) {
    const inCall = entry.callMs > callMs;
    entry.overdue = { ms: 0, call: inCall ? label : undefined };
    entry.onOverdue();
    entry.pulse.requestStop(task, inCall ? "call" : "task");
  }
}
