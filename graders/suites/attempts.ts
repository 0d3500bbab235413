// One mistake should cost only the criteria that it breaks, so a check looks past faults that another one judges.

/** What `run` returns, or `fallback` if it throws. */
export function orElse<T, F>(run: () => T, fallback: F): T | F {
  try {
    return run();
  } catch {
    return fallback;
  }
}

/** Whether `check` ends without failing. */
export function passes(check: () => unknown): boolean {
  return orElse(() => {
    check();
    return true;
  }, false);
}

/** A failure of `check` counts only if the `plainer` case passes. If that fails too, its own criterion pays. */
export function unlessAlsoIn(plainer: () => unknown, check: () => void): void {
  try {
    check();
  } catch (failure) {
    if (!passes(plainer)) return;
    // A failure is explained by the calls just before it.
    check();
    throw failure;
  }
}
