import { noticesOf } from "../../src/classroom/notices";
import { readRoster } from "../../src/classroom/roster";
import { fileWith, gradeFake, review, student } from "./fake-class";

const listed = (dir: string) => review(dir).students.map(({ id, name, total }) => [id, name, total]);

describe("a roster", () => {
  test("names students, and lists those who handed in nothing", async () => {
    const roster = "Username,Last Name,First Name\nADA,Sample,Ada\nben,Mockup,Ben\nben,Mockup,Ben\nTotal: 2 students\n";
    const { dir } = await gradeFake([student("ada", 90), student("zed", 10)], { roster });
    expect(listed(dir)).toEqual([
      ["ada", "Ada Sample", 90],
      ["ben", "Ben Mockup", null],
      ["zed", undefined, 10],
    ]);
    expect(noticesOf(review(dir))).toEqual(["zed was not found on the roster: no row has this id."]);
  });

  test("may be a Canvas export, without its points row and test student", async () => {
    const roster = `Student,ID,SIS User ID,Section,Cards (1)
    Points Possible,,,,20
"Sample, Ada",11,0012,A,
"Mockup, Ben",12,0011,A,
"Student, Test",13,,A,
`;
    const canvas = await gradeFake([student("11", 90, { name: "sampleada" })], { roster, platform: "canvas" });
    expect(listed(canvas.dir)).toEqual([
      ["11", "Sample, Ada", 90],
      ["12", "Mockup, Ben", null],
    ]);
    const gradescope = await gradeFake([student("0011", 90)], { roster, platform: "gradescope" });
    expect(listed(gradescope.dir)).toEqual([
      ["0011", "Mockup, Ben", 90],
      ["0012", "Sample, Ada", null],
    ]);
  });

  test("does not say that a student handed in nothing when a submission may be theirs", async () => {
    const roster = "OrgDefinedId,Last Name,First Name\n#1,Example,Jo\n#2,Example,Jo\n#3,Mockup,Ben\n";
    const { dir } = await gradeFake([student("700", 90, { name: "Jo Example" })], { roster, platform: "brightspace" });
    expect(listed(dir).map(([id]) => id)).toEqual(["3", "700"]);
    expect(noticesOf(review(dir))[0]).toContain("several students have this name");
  });

  test("stays in force in a regrade that names none", async () => {
    const { dir } = await gradeFake([student("ada", 90)], { roster: "id,name\nada,Sample, Ada\n" });
    await gradeFake([student("ada", 95)], { dir });
    expect(listed(dir)).toEqual([["ada", "Sample, Ada", 95]]);
  });

  test.each([
    ["name\nAda\n", /no header row with a column named "id"/],
    ["id,name\n", /lists no students/],
    ["id,name\n1,Ada\n,Ben\n", /line 3: Ben has no id/],
    ["id,name\n1,Ada\n1,Ben\n", /lines 2 and 3 give the id 1 to both Ada and Ben/],
    ["name,id\nSample, Ada,1\n", /line 2: it has 3 cells and the header has 2/],
  ])("%j is refused", (text, cause) => {
    expect(() => readRoster(fileWith(text))).toThrow(cause);
  });
});
