import { CARD, card, found, info, readZipped, review } from "../intake/samples";
import { zip } from "../support/zip";

const OLD = card(0);

describe("Moodle", () => {
  test.each([
    "Mara Quill_5501_assignsubmission_file/Card.ts",
    "Mara Quill_5501_assignsubmission_file_/Card.ts",
    "Mara Quill_5501_assignsubmission_file_Card.ts",
  ])("%s is read", async (path) => {
    expect((await readZipped({ [path]: CARD })).students).toMatchObject([
      { id: "5501", name: "Mara Quill", located: found("Card.ts") },
    ]);
  });

  test("online text alone is a student with a note, and beside files it is set aside", async () => {
    const { students, unused } = await readZipped({
      "Kit Voss_5502_assignsubmission_onlinetext/onlinetext.html": "",
      "Mara Quill_5501_assignsubmission_onlinetext_onlinetext.html": "",
      "Mara Quill_5501_assignsubmission_file_Card.ts": CARD,
    });
    expect(students).toMatchObject([
      { id: "5501", notes: [] },
      { id: "5502", notes: [review("text entry")] },
    ]);
    expect(unused).toMatchObject([
      { entry: "Mara Quill_5501_assignsubmission_onlinetext_onlinetext.html", expected: true },
    ]);
  });

  test("a group keeps its name, and is never merged with a participant who has its number", async () => {
    const { students } = await readZipped({
      "Team_2_7_assignsubmission_file/Card.ts": CARD,
      "Team 3_5501_assignsubmission_file/Card.ts": CARD,
      "Mara Quill_5501_assignsubmission_file/Card.ts": OLD,
      "Default group_assignsubmission_file/Card.ts": CARD,
    });
    expect(students).toMatchObject([
      { id: "5501 (Mara Quill)", anonymous: true, files: { "Card.ts": OLD } },
      { id: "5501 (Team 3)", anonymous: true, notes: [review("more than one student")] },
      { id: "7", name: "Team_2" },
      { id: "Default group", anonymous: true },
    ]);
  });
});

describe("Blackboard", () => {
  const attempt = (username: string, day: string) => `Lab_2_${username}_attempt_2026-10-${day}-23-41-07`;
  const receipt = (username: string) => `Name: Mara (May) Quill (${username})\r\nAssignment: Lab_2\r\n`;

  test("the receipt separates title from username, also for a student with none", async () => {
    const { students } = await readZipped({
      [`${attempt("m_quill", "09")}.txt`]: receipt("m_quill"),
      [`${attempt("m_quill", "09")}_Card.ts`]: CARD,
      [`${attempt("m_voss", "09")}_Card.ts`]: CARD,
    });
    expect(students).toMatchObject([
      { id: "m_quill", name: "Mara (May) Quill", submittedAt: "2026-10-09T23:41:07", located: found("Card.ts") },
      { id: "m_voss" },
    ]);
  });

  test("only the latest attempt is graded", async () => {
    const { students, unused } = await readZipped({
      [`${attempt("mquill", "08")}_Card.ts`]: OLD,
      [`${attempt("mquill", "08")}_Deck.ts`]: "",
      [`${attempt("mquill", "09")}_work.zip`]: zip({ "Card.ts": CARD }),
    });
    expect(students[0].files).toEqual({ "Card.ts": CARD });
    expect(unused.map(({ reason }) => reason)).toEqual(["an earlier attempt", "an earlier attempt"]);
  });

  test("an attempt with no files does not erase the one before it", async () => {
    const { students } = await readZipped({
      [`${attempt("mquill", "08")}_Card.ts`]: CARD,
      [`${attempt("mquill", "09")}.txt`]: receipt("mquill"),
      [`${attempt("zvoss", "09")}.txt`]: receipt("zvoss"),
    });
    expect(students).toMatchObject([
      { submittedAt: "2026-10-08T23:41:07", located: found("Card.ts", [review("latest attempt has no files")]) },
      { id: "zvoss", notes: [review("No attempt has a file")] },
    ]);
  });

  test("the receipt restores a file's name", async () => {
    const stored = `${attempt("mquill", "09")}_card20names.ts`;
    const listing = `Files:\r\n\tOriginal filename: card names.ts\r\n\tFilename: ${stored}\r\n`;
    const { students } = await readZipped({
      [`${attempt("mquill", "09")}.txt`]: receipt("mquill") + listing,
      [stored]: "",
    });
    expect(students[0].files).toEqual({ "card names.ts": "" });
  });
});

describe("Brightspace", () => {
  const at = (time: string) => `70412-9001 - Mara Quill-Lee - ${time}`;

  test.each([
    [`${at("Oct 9, 2026 1141 PM")}/Card.ts`, "2026-10-09T23:41:00"],
    [`${at("October 9, 2026 905 AM")} - Card.ts`, "2026-10-09T09:05:00"],
    [`${at("Sept 30, 2026 1205 AM")}/Card.ts`, "2026-09-30T00:05:00"],
    [`${at("9 October 2026 1205\u202fPM")}/Card.ts`, "2026-10-09T12:05:00"],
    ["70412-9001- Mara Quill-Lee- Oct 9, 2026 2341- Card.ts", "2026-10-09T23:41:00"],
  ])("%s is read", async (path, submittedAt) => {
    expect(await readZipped({ [path]: CARD, "index.html": "" })).toMatchObject({
      students: [{ id: "70412", name: "Mara Quill-Lee", submittedAt, located: found("Card.ts") }],
      unused: [{ entry: "index.html", expected: true }],
    });
  });

  test("the latest time wins, in whatever form the earlier files came", async () => {
    const { students } = await readZipped({
      [`${at("Sep 30, 2026 1159 PM")}/work.zip`]: zip({ "src/Card.ts": OLD }),
      [`${at("Oct 9, 2026 905 PM")}/Card.ts`]: OLD,
      [`${at("Oct 9, 2026 1141 PM")}/mine.ts`]: CARD,
    });
    expect(students[0].files).toEqual({ "mine.ts": CARD });
  });

  test("a file that a resubmission lacks comes from the attempt before, for review", async () => {
    const { students } = await readZipped({
      [`${at("Oct 8, 2026 905 PM")}/Card.ts`]: CARD,
      [`${at("Oct 8, 2026 905 PM")}/Deck.ts`]: "old",
      [`${at("Oct 9, 2026 905 PM")}/Deck (1).ts`]: "new",
    });
    expect(students[0].files).toEqual({ "Card.ts": CARD, "Deck (1).ts": "new" });
    expect(students[0].located).toEqual(found("Card.ts", [review("Card.ts from an earlier attempt")]));
  });

  test("an earlier attempt does not stand in for a damaged one", async () => {
    const { students } = await readZipped({
      [`${at("Oct 8, 2026 905 PM")}/Card.ts`]: OLD,
      [`${at("Oct 9, 2026 905 PM")}/work.zip`]: "",
    });
    expect(students[0].located).toEqual({ kind: "needs-review", notes: [review("damaged")] });
  });

  test("dates in another language are read, and not guessed at if it is unknown", async () => {
    const { students } = await readZipped({
      [`${at("9 août 2026 905")}/Card.ts`]: OLD,
      [`${at("9 déc. 2026 21h05")}/Card.ts`]: CARD,
    });
    expect(students).toMatchObject([{ submittedAt: "2026-12-09T21:05:00", located: found("Card.ts") }]);
    const welsh = await readZipped({
      [`${at("9 Awst 2026 905")}/Card.ts`]: OLD,
      [`${at("9 Rhagfyr 2026 905")}/Card.ts`]: CARD,
    });
    expect(welsh.students[0].located.kind).toBe("needs-review");
  });
});

describe("Gradescope", () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: Mara Quill
    :sid: 00731942
    :email: mquill@example.edu
  - :name: !binary |-
      Sm9zw6k=
    :sid:
    :email: jose@example.edu
  :created_at: 2026-10-09 23:41:07.123456000 -07:00
  :results:
    output: |+
      submission_9:
      :submitters: nobody

...
submission_2:
  :submitters:
  - :name: Mara Quill
    :sid: '00731942'
    :email: mquill@example.edu
  :created_at: 2026-10-10 01:00:00.000000000 Z
submission_3:
  :submitters: [
submission_4:
  :submitters:
  - :name: Kit Voss
    :sid: '5'
`;

  test.each(["\n", "\r\n"])("every submitter gets their latest submission, with %j line ends", async (lineEnd) => {
    const { students, unused } = await readZipped({
      "submission_metadata.yml": metadata.replaceAll("\n", lineEnd),
      "submission_1/Card.ts": CARD,
      "submission_2/Card.ts": OLD,
      "submission_3/Card.ts": CARD,
    });
    const inGroup = { submittedAt: "2026-10-09T23:41:07-07:00", located: found("Card.ts", [info("group of 2")]) };
    expect(students).toMatchObject([
      { id: "00731942", name: "Mara Quill", email: "mquill@example.edu", ...inGroup },
      { id: "5", located: { kind: "needs-review", notes: [review("no such folder")] } },
      { id: "jose@example.edu", name: "José", ...inGroup },
      { id: "submission_3", anonymous: true, located: found("Card.ts", [review("names nobody")]) },
    ]);
    expect(unused).toEqual([{ entry: "submission_2", reason: "an earlier attempt", expected: true }]);
  });
});
