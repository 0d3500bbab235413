import { spawn } from "node:child_process";

/** Runs a Node program to its end, and returns what it printed on stdout. */
export function node(args: string[], cwd: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    child.on("error", reject).on("close", () => resolve(Buffer.concat(chunks).toString()));
  });
}

export interface Timed<Result> {
  seconds: number;
  result: Result;
}

export async function timed<Result>(work: () => Promise<Result>): Promise<Timed<Result>> {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}
