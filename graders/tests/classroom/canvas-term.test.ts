import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { rollcall, scratch } from "../support/cli";
import { zip } from "../support/zip";
import { ENDLESS, ONLY_CARDS, RIGHT, SYNTAX_ERROR, TEMPLATE, TYPE_ERROR } from "./cards";
import { contentsOf } from "./fake-class";

const HEAD = `Student,ID,SIS User ID,SIS Login ID,Section,PlayingCard (88)
    Points Possible,,,,,20.00
`;
const NAMES = [
  "Late",
  "Again",
  "Mac",
  "Wide",
  "Text",
  "Twin",
  "Twin",
  "Loop",
  "Slip",
  "Blank",
  "Absent",
  "Away",
  "Excused",
];
const row = (id: number, grade: string) => `"${NAMES[id - 101]}, Jo",${id},00${id + 1},jo${id},A,${grade}\n`;
const EXPORT = HEAD + NAMES.map((name, index) => row(101 + index, name === "Excused" ? "EX" : "")).join("");

async function download(changes = {}) {
  const inner = await zip({
    "cards/src/PlayingCard.ts": RIGHT,
    "__MACOSX/cards/src/._PlayingCard.ts": "\0\x05\x16\x07",
  });
  return zip({
    "latejo_LATE_101_9001_PlayingCard.ts": RIGHT,
    "againjo_102_9002_PlayingCard.ts": SYNTAX_ERROR,
    "againjo_102_9020_PlayingCard-1.ts": TYPE_ERROR,
    "againjo_102_9021_PlayingCard-2.ts": RIGHT,
    "macjo_103_9003_Archive.zip": await zip({ "cards.zip": inner, "__MACOSX/._cards.zip": "\0" }),
    "widejo_104_9004_PlayingCard.ts": iconv.encode(RIGHT, "utf-16le", { addBOM: true }),
    "textjo_105_text.html": "<p>I will bring it to the lab.</p>",
    "twinjo_106_9006_PlayingCard.ts": RIGHT,
    "twinjo_107_9007_PlayingCard.ts": TYPE_ERROR,
    "loopjo_108_9008_PlayingCard.ts": ENDLESS,
    "slipjo_109_9009_PlayingCard.ts": SYNTAX_ERROR,
    "blankjo_110_9010_PlayingCard.ts": TEMPLATE,
    "excusedjo_113_9013_PlayingCard.ts": RIGHT,
    ...changes,
  });
}

test("a Canvas class goes from its download, through an override and a regrade, to the right upload", async () => {
  const cwd = scratch({
    "submissions.zip": await download(),
    "export.csv": EXPORT,
    "alone/PlayingCard.ts": TYPE_ERROR,
  });
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  const grade = (jobs: string) =>
    rollcall(["class", "submissions.zip", "--out", "out", "--roster", "export.csv", "--jobs", jobs, ...ONLY_CARDS], {
      cwd,
    });

  const first = grade("2");
  expect(first.status).toBe(0);
  expect(first.stderr).toMatch(/^Grading 11 submissions from a Canvas download\. 2 entries set aside/);
  expect(first.stdout).toMatch(/Needs a look \(2\)\n {2}105 Text, Jo .*text entry.*\n {2}108 Loop, Jo /);
  expect(first.stdout).toContain("Handed in nothing (2)\n  111 Absent, Jo\n  112 Away, Jo\n");
  expect(read("out/roster.csv")).toBe(EXPORT);
  expect(read("out/sources/102/PlayingCard.ts")).toBe(RIGHT);
  expect(JSON.parse(read("out/scores/101.json"))).toMatchObject({ submission: "101", student: { late: true } });
  const alone = JSON.parse(rollcall(["grade", "alone", "--json", ...ONLY_CARDS], { cwd }).stdout);
  expect(JSON.parse(read("out/scores/107.json")).assignments).toEqual(alone.assignments);

  const scores = contentsOf(join(cwd, "out/scores"));
  const overrides = "id,assignment,score,reason\n109,playing-card,77.5,One missing brace\n";
  writeFileSync(join(cwd, "out/overrides.csv"), overrides);
  writeFileSync(join(cwd, "submissions.zip"), await download({ "twinjo_106_9030_PlayingCard-1.ts": TYPE_ERROR }));
  const second = grade("1");
  expect(second.stdout).toMatch(/drops first \(1\)\n {2}106 Twin, Jo {2}playing-card 100 -> 95: types 5 -> 0\n/);
  expect(contentsOf(join(cwd, "out/scores"))).toEqual({ ...scores, "106.json": expect.any(String) });
  expect(read("out/overrides.csv")).toBe(overrides);

  expect(rollcall(["gradebook", "out", "export.csv", "--out", "upload.csv"], { cwd }).status).toBe(0);
  const grades = ["20.00", "20.00", "20.00", "20.00", "", "19.00", "19.00", "18.00", "15.50", "0.00"];
  expect(read("upload.csv")).toBe(HEAD + grades.map((grade, index) => grade && row(101 + index, grade)).join(""));
});
