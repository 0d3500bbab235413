import type * as FastCheck from "fast-check";
import type { Witness } from "./witness";

type Details = FastCheck.RunDetails<unknown[]>;
type Property = FastCheck.IRawProperty<unknown[]>;

/** A property that failed. `cause` is what its simplest failing run threw. */
export class PropertyFailure extends Error {
  constructor(
    message: string,
    /** That run's arguments, as code. */
    readonly example: string,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}

/** fast-check, with an `assert` that keeps the run's details and the scene of each failing run. */
export function watchProperties(fc: typeof FastCheck, witness: Witness): unknown {
  function note<Outcome>(outcome: Outcome): Outcome {
    if (outcome && typeof outcome === "object" && "error" in outcome) witness.sceneOf(outcome.error);
    return outcome;
  }

  function judge(details: Details): void {
    if (!details.failed) return;
    const message = witness.unrecorded(() => fc.defaultReportMessage(details));
    if (!details.counterexample) throw new Error(message);
    const example = witness.unrecorded(() => details.counterexample?.map((value) => fc.stringify(value)).join(", "));
    throw new PropertyFailure(`${message}`, `${example}`, details.errorInstance);
  }

  function assert(property: Property, parameters?: FastCheck.Parameters<unknown[]>): unknown {
    const { reporter, asyncReporter } = { ...fc.readConfigureGlobal(), ...parameters };
    if (reporter || asyncReporter || !property?.run) return fc.assert(property, parameters);
    const run = (values: unknown[]): unknown => {
      const outcome = property.run(values);
      return outcome instanceof Promise ? outcome.then(note) : note(outcome);
    };
    const details = fc.check(Object.create(property, { run: { value: run } }) as Property, parameters);
    return details instanceof Promise ? details.then(judge) : judge(details);
  }

  // Laid over the library, since copying its two hundred exports for each suite would show in the time to grade.
  const watched = Object.create(fc, { assert: { value: assert }, __esModule: { value: true } });
  return Object.defineProperty(watched, "default", { value: watched });
}
