import { defineProperty, detach } from "../wire/captured";

// A promise that the suite is given is handled inside the sandbox, by the code that passes its result on. To know whether
// the student's code handles it as well, this watches `constructor`, which both `then` and `await` read.

const NativePromise = Promise;
const handled = new WeakSet<object>();
const [add, has] = [detach(WeakSet.prototype.add), detach<boolean>(WeakSet.prototype.has)];
let watching = true;

defineProperty(Promise.prototype, "constructor", {
  get(this: object): unknown {
    if (watching) add(handled, this);
    return NativePromise;
  },
  set(this: object, value: unknown): void {
    defineProperty(this, "constructor", {
      __proto__: null,
      value,
      writable: true,
      configurable: true,
    } as PropertyDescriptor);
  },
});

export const isHandled = (promise: unknown): boolean => has(handled, promise);

export function unwatched(work: () => void): void {
  watching = false;
  work();
  watching = true;
}
