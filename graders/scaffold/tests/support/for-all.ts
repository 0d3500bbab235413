import fc from "fast-check";

/** Runs `check` on `runs` generated inputs. A failure is that of the simplest failing input that fast-check finds. */
export function forAll<T>(inputs: fc.Arbitrary<T>, check: (input: T) => void, runs = 20): void {
  const property = fc.property(inputs, (input) => {
    check(input);
  });
  const result = fc.check(property, { numRuns: runs });
  if (result.failed) throw result.errorInstance ?? new Error(fc.defaultReportMessage(result));
}
