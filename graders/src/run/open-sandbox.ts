import { Script } from "node:vm";
import { printable } from "../base/printable";
import type { Pulse } from "../base/pulse";
import type { Program } from "../compile/program";
import { Meter } from "../sandbox/meter";
import { Sandbox } from "../sandbox/sandbox";
import { resetAmbient, spies } from "./ambient";
import type { Conditions, RunEnd, Student } from "./job";
import { studentFrame } from "./student-line";

/** A fresh sandbox, ready to load a program. Every job loads with the same draws, so top-level code does the same in each. */
export async function openSandbox(
  program: Program,
  { limits, seed, impatient }: Conditions,
  pulse: Pulse,
): Promise<Sandbox> {
  resetAmbient();
  const sandbox = await Sandbox.start(program, limits.memoryMb, new Meter(limits, pulse, impatient), spies);
  sandbox.beginCheck(`${seed} loading`);
  return sandbox;
}

/** Returns each entry's exports, or throws what the student's code threw. */
export function loadStudent(sandbox: Sandbox, { program, entries, hasDemo }: Student): Map<string, unknown> {
  const math = hasDemo ? (Reflect.get(sandbox.globalObject(), "Math") as Math) : undefined;
  const random = math?.random;
  // `require` cannot wait, so a helper that awaits at its top level must finish before its importer starts.
  for (const [path, { awaits }] of [...program].reverse()) if (awaits) sandbox.load(path);
  const exported = new Map([...entries].map(([name, path]) => [name, sandbox.load(path)]));
  if (math) {
    // Neither a demo's timers nor the draws that it rigged may reach the checks.
    sandbox.services.cancelTimers();
    Reflect.set(math, "random", random);
  }
  return exported;
}

/** How a job ends if the engine refused to compile one of the files. */
export function refusal({ services }: Sandbox, program: Program): RunEnd | undefined {
  if (!services.syntaxError) return undefined;
  const { message, stack, script } = services.syntaxError;
  const location = studentFrame(stack, program)?.location;
  if (!nodeCompiles(script)) return { kind: "syntax-error", fault: { message: explainSyntax(message), location } };
  const lacking = `the syntax${location ? ` on line ${location.line} of ${location.file}` : ""} (${printable(message)})`;
  return { kind: "threw", outcome: { failure: { message: `The sandbox cannot read ${lacking}.`, location }, lacking } };
}

/** The script is parsed, and never run. */
function nodeCompiles(script: string): boolean {
  try {
    return Boolean(new Script(script));
  } catch {
    return false;
  }
}

function explainSyntax(message: string): string {
  if (/constructor/.test(message))
    return "A class can have only one constructor with a body. Use overload signatures or a union parameter.";
  if (/redefinition|already/.test(message)) return "This name is declared twice.";
  return `${printable(message)}.`;
}
