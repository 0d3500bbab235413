/** The test could not run for want of something, and may be right, so staff are told. */
export class Lacking extends Error {}

export function lack(feature: string): never {
  throw new Lacking(`The grader does not support ${feature} in these tests.`);
}
