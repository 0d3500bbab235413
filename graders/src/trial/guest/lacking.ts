export class Lacking extends Error {}

/** For a part of Jest that the grader does not have. Staff are told, since the test may be right. */
export function lack(feature: string): never {
  throw new Lacking(`The grader does not support ${feature} in these tests.`);
}
