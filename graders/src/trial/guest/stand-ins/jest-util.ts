// Takes the place of `jest-util` in the bundle. The real one needs the file system.
export const ErrorWithStack: ErrorConstructor = Error;

export const convertDescriptorToString = (title: unknown): string =>
  typeof title === "function" ? title.name : String(title);

export const isPromise = (value: unknown): boolean => typeof (value as Promise<unknown>)?.then === "function";

export const pluralize = (word: string, count: number): string => `${count} ${word}${count === 1 ? "" : "s"}`;
