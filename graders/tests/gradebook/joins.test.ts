import { student } from "../classroom/fake-class";
import { BLACKBOARD, BRIGHTSPACE, CANVAS, fill, MOODLE } from "./fill";

const twins = [student("700", 100, { name: "Jo Example" }), student("701", 50, { name: "Jo Example" })];

describe("a certain join", () => {
  test("takes Canvas's ID, not the SIS id", async () => {
    const exported = CANVAS.replace("0011", "11");
    expect((await fill("canvas", [student("11", 100)], exported)).grades).toEqual({ 11: "20.00" });
  });

  test("takes an id that a script saved as 11.0", async () => {
    expect((await fill("canvas", [student("11", 100)], CANVAS.replace(",11,", ",11.0,"))).grades).toEqual({
      11: "20.00",
    });
  });

  test("takes Gradescope's student number as text, or else the e-mail address", async () => {
    expect((await fill("gradescope", [student("0011", 100), student("11", 50)], CANVAS)).grades).toEqual({
      12: "20.00",
    });
    const byEmail = [student("0011", 100, { email: "Ben@example.edu" }), student("ada@example.edu", 50)];
    expect((await fill("gradescope", byEmail, MOODLE)).grades).toEqual({ 11: "10.00", 12: "20.00" });
  });

  test("takes a folder's name for any id that only one row has", async () => {
    expect((await fill("plain", [student("ASample", 100), student("12", 50)], CANVAS)).grades).toEqual({
      11: "20.00",
      12: "10.00",
    });
  });

  test("goes through the roster's other ids", async () => {
    const roster = "id,email\noctocat,ben@example.edu\n";
    expect((await fill("plain", [student("octocat", 100)], MOODLE, { roster })).grades).toEqual({ 12: "20.00" });
  });

  test("gives an override to a student who handed in nothing, and nothing to one without", async () => {
    const staff = { roster: BRIGHTSPACE, overrides: "id,assignment,score\n0021,cards,50\n" };
    const { grades } = await fill("brightspace", [student("700", 100, { name: "Ada Sample" })], BRIGHTSPACE, staff);
    expect(grades).toEqual({ "0012": "20.00", "0021": "10.00" });
  });
});

test.each([
  [
    "a Canvas id in a Moodle worksheet",
    "canvas",
    [student("11", 90, { name: "Ada Sample" })],
    MOODLE,
    "only the name matches",
  ],
  [
    "a Moodle id in a Canvas export",
    "moodle",
    [student("11", 90, { name: "Ben Mockup" })],
    CANVAS,
    "only the name matches",
  ],
  ["a Canvas id that is a student number elsewhere", "canvas", [student("0012", 90)], BLACKBOARD, "no row has this id"],
  ["a Moodle group's id", "moodle", [student("11", 90, { name: "Team Red" })], MOODLE, "it may be a group's"],
  ["a name that two rows have", "brightspace", [twins[0]], BRIGHTSPACE, "several students have this name"],
  ["a name that two submissions have", "brightspace", twins, BRIGHTSPACE.replace(/#0022.*/, ""), "several students"],
  [
    "a Brightspace id that is someone's OrgDefinedId",
    "brightspace",
    [student("0012", 90, { name: "Zed" })],
    BRIGHTSPACE,
    "no row",
  ],
  ["an anonymous code", "canvas", [student("11", 90, { anonymous: true })], CANVAS, "anonymous"],
  ["a folder name that two rows have", "plain", [student("11", 90)], CANVAS.replace("0011", "11"), "the id matches 11"],
  ["a row that two folders match", "plain", [student("11", 90), student("asample", 80)], CANVAS, "another submission"],
  ["a folder named like a student", "plain", [student("Ada Sample", 90)], CANVAS, "no row has this id"],
] as const)("%s is reported, not guessed", async (_, platform, students, exported, doubt) => {
  const { grades, printed } = await fill(platform, [...students], exported);
  expect(grades).toEqual({});
  expect(printed).toMatch(new RegExp(`Not matched.*\\n  ${students[0].id}.*${doubt}`));
});

describe("a mapping file", () => {
  test("tells two students with one name apart", async () => {
    const map = "id,gradebook_id\n700,#0022\n701,jexample\n";
    expect((await fill("brightspace", twins, BRIGHTSPACE, { map })).grades).toEqual({
      "0021": "10.00",
      "0022": "20.00",
    });
  });

  test("gives a group's grade to each member", async () => {
    const map = "id,gradebook_id\n3,Participant 11\n3,ben@example.edu\n";
    const { grades } = await fill("moodle", [student("3", 100, { name: "Team Red" })], MOODLE, { map });
    expect(grades).toEqual({ 11: "20.00", 12: "20.00" });
  });

  test.each([
    ["999,0021", /line 2: no student has the id "999"/],
    ["700,21", /line 2: no row of .* has the id "21"/],
    ["700,0021\n701,jexample", /line 3: "jexample" is already given to 700/],
  ])("with %j is refused", async (rows, cause) => {
    await expect(fill("brightspace", twins, BRIGHTSPACE, { map: `id,gradebook_id\n${rows}\n` })).rejects.toThrow(cause);
  });
});
