import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  step(): void;
  stop(): void;
}

const STEPS_PER_LINE = 100;

/** Shows progress on stderr: a bar on a terminal, and elsewhere a line now and then, for logs. */
export function startProgress(total: number): Progress {
  if (process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.NO_COLOR) {
    const format = "{bar} {value}/{total}, about {eta_formatted} left";
    const bar = new SingleBar({ format, etaBuffer: 50, linewrap: true, clearOnComplete: true }, Presets.shades_classic);
    bar.start(total, 0);
    return { step: () => bar.increment(), stop: () => bar.stop() };
  }
  let done = 0;
  return {
    step: () => {
      if (++done % STEPS_PER_LINE === 0) console.error(`${done}/${total}`);
    },
    stop: () => {},
  };
}
