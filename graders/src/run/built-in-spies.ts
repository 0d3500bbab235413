import type { ModuleMocker } from "jest-mock";
import type { Sandbox } from "../sandbox/sandbox";
import { sharedClasses, sharedPrototypes } from "../sandbox/wire/captured";
import { CONSOLE_METHODS } from "../sandbox/wire/features";

type SpyOn = ModuleMocker["spyOn"];

/** Objects that the sandbox has too, and the path to its own from its `globalThis`. */
const PATHS = new Map<unknown, string[]>([
  [globalThis, []],
  [process.stdout, ["process", "stdout"]],
  [process.stderr, ["process", "stderr"]],
  ...["Math", "JSON", "Reflect", "console", "process", "performance", ...Object.keys(sharedClasses)].map(
    (name): [unknown, string[]] => [Reflect.get(globalThis, name), [name]],
  ),
]);

/** The sandbox asks this thread for these, so a spy here serves the suite and the student alike. */
const SPIED_HERE = new Set(["Math.random", "Date.now", "fetch", ...CONSOLE_METHODS.map((name) => `console.${name}`)]);

/**
 * A spy on a built-in, as in "does not call Array.prototype.filter", is about the student's calls. So it is put on the
 * sandbox's built-in, where it cannot count the grader's own.
 */
export class BuiltInSpies {
  private readonly prototypes = new Map<object, object | null>();

  constructor(private readonly sandbox: Sandbox) {}

  around(spyOn: SpyOn): SpyOn {
    return ((owner: object, key: string, ...rest: unknown[]) => {
      const path = pathTo(owner);
      const twin = path && !SPIED_HERE.has([...path, String(key)].join(".")) && this.find(path);
      if (!twin || !(key in twin)) return Reflect.apply(spyOn, undefined, [owner, key, ...rest]);
      const spy = Reflect.apply(spyOn, undefined, [twin, key, ...rest]);
      if (rest.length === 0 && key in owner) this.answerFor(Reflect.get(owner, key), spy);
      return spy;
    }) as SpyOn;
  }

  release(): void {
    for (const [builtIn, prototype] of this.prototypes) Object.setPrototypeOf(builtIn, prototype);
  }

  private find(path: string[]): object {
    return path.reduce((owner, name) => Reflect.get(owner, name), this.sandbox.globalObject());
  }

  /** Lets `expect(setTimeout).toHaveBeenCalled()` find the spy's record on this thread's function. */
  private answerFor(builtIn: object, spy: object): void {
    if (!this.prototypes.has(builtIn)) this.prototypes.set(builtIn, Object.getPrototypeOf(builtIn));
    Object.setPrototypeOf(builtIn, spy);
  }
}

function pathTo(owner: object): string[] | undefined {
  const className = sharedPrototypes.get(owner);
  if (className) return [className, "prototype"];
  return owner === globalThis.Date ? ["Date"] : PATHS.get(owner);
}
