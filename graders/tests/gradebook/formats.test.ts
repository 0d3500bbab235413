import iconv from "iconv-lite";
import { student } from "../classroom/fake-class";
import { BLACKBOARD, BRIGHTSPACE, CANVAS, fill, MOODLE } from "./fill";

const ada = (id: string) => [student(id, 92.5, { name: "Ada Sample" })];

describe("Canvas", () => {
  test("gets the identity columns and one assignment, and no row without a grade", async () => {
    expect((await fill("canvas", ada("11"), CANVAS)).text).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,Cards (8)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"Sample, Ada",11,0012,asample,A,18.50
`);
  });

  test("keeps its encoding, separator, decimal mark and line ends, and gets the first columns that import needs", async () => {
    const saved = (text: string) => iconv.encode(text, "windows-1252");
    const exported =
      "LastName;FirstName;ID;Section;Notes;Cards (8)\r\nPoints Possible;;;;;7,50\r\nNúñez;Zoë;11;A;x;\r\n";
    const { bytes } = await fill("canvas", ada("11"), saved(exported));
    expect(bytes).toEqual(saved("Student;ID;Section;Cards (8)\r\nPoints Possible;;;7,50\r\nNúñez, Zoë;11;A;6,94\r\n"));
  });
});

describe("Moodle", () => {
  test("leaves the comments out, which would come back without their formatting", async () => {
    const expected = `\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed"
"Participant 11","Ada Sample",ada@example.edu,Submitted,18.50,20.00,Yes
`;
    expect((await fill("moodle", ada("11"), MOODLE)).bytes.toString()).toBe(expected);
  });

  test("is read in German unaided", async () => {
    const exported = 'ID,"Vollständiger Name",Status,Bewertung,Bestwertung\nTeilnehmer/in11,"Ada Sample",x,,"20,00"\n';
    expect((await fill("moodle", ada("11"), exported)).text).toBe(exported.replace(',,"20', ',"18,50","20'));
  });

  test("is read by its columns' names once they are out of order", async () => {
    const exported = "Tunniste;Nimi;Posti;Tila;Arvosana;Enintään\nOsallistuja 11;Ada Sample;;x;;10,00\n";
    await expect(fill("moodle", ada("11"), exported, { column: "Grade" })).rejects.toThrow(
      /"Arvosana".* with --column/,
    );
    expect((await fill("moodle", ada("11"), exported, { column: "arvosana" })).grades).toEqual({ 11: "9,25" });
    const names = { idColumn: "Nro", column: "Arvosana", maxColumn: "Enintään" };
    expect((await fill("moodle", [student("11", 50)], "Enintään,Arvosana,Nro\n10,,x 11\n", names)).grades).toEqual({
      11: "5.00",
    });
  });

  test("gets no grade that it has locked", async () => {
    const { grades, printed } = await fill("moodle", ada("11"), MOODLE.replace("Yes", "No"), { overwrite: true });
    expect(grades).toEqual({});
    expect(printed).toContain("Locked in Moodle (1)");
  });
});

describe("Blackboard", () => {
  test("gets its column id, its quotes and its UTF-16 back", async () => {
    const saved = (text: string) => iconv.encode(text.replaceAll('","', '"\t"'), "utf-16le", { addBOM: true });
    expect((await fill("blackboard", ada("asample"), saved(BLACKBOARD))).bytes).toEqual(
      saved(`"Last Name","First Name","Username","Student ID","Cards [Total Pts: 20 Score] |409"
"Sample","Ada","asample","0012","18.50"
`),
    );
  });

  test("is refused when the column is not in points", async () => {
    const exported = BLACKBOARD.replace("20 Score", "20 Percentage");
    await expect(fill("blackboard", ada("asample"), exported)).rejects.toThrow(/is shown as Percentage/);
  });
});

describe("Brightspace", () => {
  test("gets the id, the bare column name and the end-of-line mark", async () => {
    const { text } = await fill("brightspace", ada("700"), BRIGHTSPACE);
    expect(text).toBe("OrgDefinedId,Cards Points Grade,End-of-Line Indicator\n#0012,18.50,#\n");
  });

  test("gets the username too when a student has no OrgDefinedId", async () => {
    const { text } = await fill("brightspace", ada("700"), BRIGHTSPACE.replace("#0012", ""));
    expect(text).toBe("OrgDefinedId,Username,Cards Points Grade,End-of-Line Indicator\n,#asample,18.50,#\n");
  });
});

test.each([
  ["id,name\n11,Ada\n", /does not have the columns of a Canvas, Moodle, Blackboard or Brightspace export/],
  [CANVAS.replace("20.00", "0.00"), /is out of "0.00"\. Give its points with --points/],
  [CANVAS.replace(/ +Points.*\n/, ""), /does not say what it is out of/],
  [CANVAS.replace('"Sample, Ada"', "Sample, Ada"), /line 4: it has 9 cells and the header has 8/],
])("an export that cannot be filled is refused with the cause (%#)", async (exported, cause) => {
  await expect(fill("canvas", ada("11"), exported)).rejects.toThrow(cause);
});
