import { failuresOf, gradeWithSuite } from "../support/grader";

// A read or call that has been made before takes a shorter way, so each case here is made several times.
const CODE = `
let reads = 0;
export const lazy = { get count() { return ++reads; }, step() { this.step = () => "later"; return "first"; } };
export const echo = (value) => value;
export const text = (number) => "text " + number;
export const box = (number) => ({ number });
export const raise = (value) => { throw value; };
export const draw = () => Math.random();
export const say = () => { console.log("said"); };
export const spoil = (...args) => args.push(0);
export function spoilArguments() { return ++arguments[0]; }
export class Keeper {
  constructor(kept) { this.kept = kept; }
  size() { return this.kept.length; }
  grow() { this.kept.push(1); }
  tick() { this.kept.setTime(this.kept.getTime() + 1); }
  get made() { return this.kept; }
}
export class Named { constructor() { this.name = new.target.name; } }
export class Child extends Named {}
export class Animal { describe() { return this.speak(); } }
export const fill = (list) => { list[1] = list.length; };
export const kind = () => TypeError;`;

const CASES = {
  "a getter runs at every read": "expect([1, 2, 3].map(() => student.lazy.count)).toEqual([1, 2, 3]);",
  "a method may replace itself": `expect([1, 2, 3].map(() => student.lazy.step())).toEqual(["first", "later", "later"]);`,
  "values that look alike stay apart": `
    const values = [0, -0, "0", 0n, 1, 1.5, "1", true, "true", NaN, null, undefined, "", "\\0", "\\ud800", "[0,1]", Symbol()];
    for (const value of [...values, ...values]) expect([student.echo(value)]).toStrictEqual([value]);`,
  "a new result is never taken for one that has been freed": `
    for (let number = 0; number < 300; number++)
      expect([student.text(number), student.box(number).number]).toEqual(["text " + number, number]);`,
  "a value that was returned may also be thrown": `
    for (const value of [1, "a", student.box(1), 1, "a"]) {
      expect(student.echo(value)).toBe(value);
      let thrown;
      try { student.raise(value); } catch (caught) { thrown = caught; }
      expect(thrown).toBe(value);
    }`,
  "a call cannot change the next one's arguments": `
    expect([1, 2, 3].flatMap(() => [student.spoil(5), student.spoilArguments(5)])).toEqual([2, 6, 2, 6, 2, 6]);`,
  "the class that is named is the one that is made": `
    const names = [student.Named, student.Child, student.Named].map((made) => new made().name);
    expect(names).toEqual(["Named", "Child", "Named"]);`,
  "a kept array follows the changes of both sides": `
    const list = [];
    const keeper = new student.Keeper(list);
    for (let turn = 1; turn < 5; turn++) {
      list.push(0);
      expect([keeper.size(), student.echo(1), student.echo(1)]).toEqual([2 * turn - 1, 1, 1]);
      keeper.grow();
      expect([list.length, student.echo(1), student.echo(1)]).toEqual([2 * turn, 1, 1]);
      expect(keeper.made).toBe(list);
    }`,
  "a spy counts from the next call on, until it is removed": `
    for (const turn of [1, 2]) {
      expect([student.draw(), student.say(), student.draw()]).not.toContain(0.25);
      const [random, log] = [jest.spyOn(Math, "random").mockReturnValue(0.25), jest.spyOn(console, "log")];
      expect([student.draw(), student.say(), student.draw(), log.mock.calls]).toEqual([0.25, undefined, 0.25, [["said"]]]);
      for (const spy of [random, log]) spy.mockRestore();
    }`,
  "a spy on the suite's subclass is seen": `
    class Dog extends student.Animal { speak() { return "woof"; } }
    const [dog, { describe }] = [new Dog(), student.Animal.prototype];
    expect([1, 2, 3].map(() => describe.call(dog))).toEqual(["woof", "woof", "woof"]);
    jest.spyOn(Dog.prototype, "speak").mockReturnValue("yap");
    expect(describe.call(dog)).toBe("yap");`,
  "a write reaches an array that holds an heir of the student's object": `
    const [{ fill }, heir] = [student, Object.create(student.box(1))];
    for (const list of [[heir], [heir], [heir]]) {
      fill(list);
      expect(list[1]).toBe(1);
    }`,
  "a built-in class is the suite's own once the suite has passed it in": `
    [student.kind(), student.kind(), student.echo(TypeError)];
    expect(student.kind()).toBe(TypeError);`,
  "more values than are kept": `
    let sum = 0;
    for (let number = 0; number < 21000; number++) sum += student.box(number).number - number + 1;
    expect([sum, student.echo("new"), student.text(-1)]).toEqual([21000, "new", "text -1"]);`,
  "a kept date follows the changes of both sides": `
    const date = new Date(0);
    const keeper = new student.Keeper(date);
    for (let turn = 1; turn < 5; turn++) {
      date.setTime(date.getTime() + 10);
      keeper.tick();
      expect(date.getTime()).toBe(11 * turn);
    }`,
};

test.each(Object.entries(CASES))("%s", async (_, body) => {
  const score = await gradeWithSuite(CODE, `test("case", () => { ${body} });`);
  expect([score.score, failuresOf(score)]).toEqual([1, []]);
});

test("a check that makes the same call without end is stopped by its steps", async () => {
  const score = await gradeWithSuite(CODE, `test("case", () => { for (;;) student.echo(1); });`, { steps: 100_000 });
  expect(failuresOf(score).map(({ message }) => message)).toEqual([expect.stringContaining("stopped")]);
});
