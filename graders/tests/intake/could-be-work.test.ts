import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gather } from "../../src/grading/gather";
import { withChosenFile } from "../../src/intake/chosen-file";
import { readSubmission } from "../../src/intake/read-submission";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { rollcall, root, scratch } from "../support/cli";
import { zip } from "../support/zip";

const [assignment] = loadAssignments(openKit(), ["playing-card"]);
const read = (path: string) => readFileSync(join(root, path), "utf8");
const [RIGHT, DIE, STUB] = [
  "reference/src/PlayingCard",
  "reference/src/BoggleDie",
  "student-template/src/PlayingCard",
].map((path) => read(`${path}.ts`));
const RENAMED = RIGHT.replaceAll("PlayingCard", "Card");
const COMMENTED_STUB = STUB.replace(/^/gm, "// ");
const PDF = Buffer.from("%PDF-1.7\n");
const PHOTO = Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1");
const DOCX = zip({
  "[Content_Types].xml": "",
  "word/document.xml": "<w:p><w:t>class A {</w:t></w:p><w:p><w:tab/><w:t>a &lt; b</w:t></w:p>",
});

const workIn = async (folder: string) => gather(await readSubmission(folder), assignment, []);
const outcomeOf = async (files: Record<string, string | Buffer>) => {
  const work = await workIn(scratch(files));
  return "status" in work
    ? [work.status, ...(work.candidates ?? []).map(({ path }) => path)].join(" ")
    : `found ${work.file}`;
};

test.each([
  [{ "hw1.txt": RIGHT }, "found hw1.txt"],
  [{ ".PlayingCard.ts": RIGHT, "._PlayingCard.ts": "\0" }, "found .PlayingCard.ts"],
  [{ PlayingCard: RIGHT }, "found PlayingCard"],
  [{ homework: zip({ "PlayingCard.ts": RIGHT }) }, "found PlayingCard.ts"],
  [{ "work.zip.txt": zip({ "PlayingCard.ts": RIGHT }), "a.md": "" }, "found work.zip.txt/PlayingCard.ts"],
  [{ "Card.ts": RENAMED, "PlayingCard.ts": STUB }, "found Card.ts"],
  [{ "PlayingCard.ts": "console.log(1);", "hw1.ts": RIGHT }, "found hw1.ts"],
  [{ "PlayingCard.ts": "", "hw1.ts": RIGHT }, "found hw1.ts"],
  [{ "PlayingCard.ts": STUB, "PlayingCard.js": STUB.replaceAll(": number", "") }, "found PlayingCard.ts"],
  [{ "PlayingCard.ts": DIE, "BoggleDie.ts": RIGHT }, "found BoggleDie.ts"],
  [{ "PlayingCard.ts": DIE }, "needs-review PlayingCard.ts"],
  [{ "PlayingCard.ts": RENAMED, "draft.ts": RIGHT }, "needs-review PlayingCard.ts draft.ts"],
  [{ "PlayingCard.ts": "<!DOCTYPE html>\n<html>" }, "needs-review"],
  [{ "PlayingCard.ts": Buffer.alloc(100) }, "needs-review"],
  [{ "Homework 1.docx": DOCX }, "needs-review Homework 1.docx"],
  [{ "hw1.pdf": PDF, "BoggleDie.ts": DIE }, "needs-review hw1.pdf"],
  [{ "IMG_0412.png": PHOTO }, "needs-review IMG_0412.png"],
  [{ "hw1.txt": "It is in my repository." }, "needs-review hw1.txt"],
  [{ "hw1.txt": `Here it is:\n${RIGHT}`, "BoggleDie.ts": DIE }, "needs-review hw1.txt"],
  [{ "README.md": `\`\`\`ts\n${RIGHT}\`\`\`` }, "needs-review README.md"],
  [{ "Card.ts": RENAMED.replace("getSuit", "suitOf"), "BoggleDie.ts": DIE }, "needs-review Card.ts"],
  [{ "hw1.ts": "export function makeCard() {}" }, "needs-review hw1.ts"],
  [{ "PlayingCard.ts": "" }, "needs-review PlayingCard.ts"],
  [{ "PlayingCard.ts": RIGHT.replace(/^/gm, "// ") }, "needs-review PlayingCard.ts"],
  [{ "Card.ts": `${COMMENTED_STUB}\n${RENAMED}` }, "found Card.ts"],
  [{ "PlayingCard.js": `${COMMENTED_STUB}\n${RIGHT}` }, "needs-review PlayingCard.js"],
  [{ "PlayingCard.ts": STUB, "PlayingCard.js": `${COMMENTED_STUB}\n${RIGHT}` }, "needs-review PlayingCard.js"],
  [{ "PlayingCard.ts": COMMENTED_STUB + RIGHT.replace(/^/gm, "// ") }, "needs-review PlayingCard.ts"],
  [{ "PlayingCard.test.ts": RIGHT }, "needs-review PlayingCard.test.ts"],
  [{ "PlayingCard.ts": STUB, "PlayingCard.js": RIGHT }, "needs-review PlayingCard.js"],
  [{ "PlayingCard.ts": STUB, "my solution.pdf": PDF }, "needs-review my solution.pdf"],
  [{ "PlayingCard.ts": STUB, "PlayingCard.ts.bak": RIGHT }, "needs-review PlayingCard.ts.bak"],
  [{ "README.md": "See https://example.edu/me/cards" }, "needs-review README.md"],
  [{ ".PlayingCard.ts.icloud": "bplist00\0" }, "needs-review .PlayingCard.ts.icloud"],
  [{ "README.md": "I ran out of time.", "package.json": "{}" }, "missing"],
  [{ "BoggleDie.ts": DIE, "BoggleDie.pdf": PDF, "output.png": PHOTO, "notes.txt": "Done." }, "missing"],
  [{ "Die.ts": DIE.replaceAll("BoggleDie", "Die") }, "missing"],
  [{ "BoggleDie.ts": `import "./view";\n${DIE}`, "view.ts": "class View { a() { return 1; } }" }, "missing"],
])("hand-in %#", async (files, expected) => {
  expect(await outcomeOf(files)).toBe(expected);
});

test("the untouched template is graded as it is, with no note", async () => {
  const folder = scratch();
  cpSync(join(root, "student-template"), folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  cpSync(join(root, "assignments/playing-card/README.md"), join(folder, "assignments/playing-card/README.md"));
  writeFileSync(join(folder, "GUIDE.md"), read("docs/students.md"));
  expect(await workIn(folder)).toMatchObject({ file: "src/PlayingCard.ts", notes: [] });
});

test("a stub that is barely touched is graded, and a document beside it is pointed out", async () => {
  const work = await workIn(scratch({ "PlayingCard.ts": STUB.replace("Number.NaN", "0"), "mine.pdf": PDF }));
  expect(work).toMatchObject({
    file: "PlayingCard.ts",
    notes: [{ level: "review", message: expect.stringContaining("mine.pdf") }],
  });
});

test("staff are shown a Word document's text, and given the file", async () => {
  expect(await workIn(scratch({ "hw.docx": DOCX }))).toMatchObject({
    candidates: [{ text: "class A {\n  a < b", bytes: DOCX }],
  });
});

test("staff can choose a rival, a rival helper or a document", async () => {
  const main = `import "./names";\n${RIGHT}`;
  const chosen = async (files: Record<string, string>, path: string) => {
    const submission = withChosenFile(await readSubmission(scratch(files)), assignment, path);
    return submission && gather(submission, assignment, []);
  };
  const rivals = { "PlayingCard.ts": RIGHT, "old/PlayingCard.ts": `${RIGHT}1;` };
  expect(await chosen(rivals, "old/PlayingCard.ts")).toMatchObject({ file: "old/PlayingCard.ts", notes: [] });
  expect(await chosen(rivals, "other.ts")).toBeUndefined();
  expect(
    await chosen({ "PlayingCard.ts": main, "names (1).ts": "1", "names (2).ts": "2" }, "names (2).ts"),
  ).toMatchObject({ files: [{ path: "PlayingCard.ts" }, { path: "names (2).ts" }] });
  expect(await chosen({ "PlayingCard.ts": STUB, "mine.md": RIGHT }, "mine.md")).toMatchObject({ file: "mine.md" });
});

test("work under another name gets its marks, and a guess that earns nothing is not a zero", () => {
  const cwd = scratch({
    "in/a/Card.ts": RENAMED.replace("export class", "class"),
    "in/b/hw1.txt": RIGHT,
    "in/c/hw1.txt": `${RIGHT}\nThat is all I have, thanks!`,
  });
  rollcall(["class", "in", "--out", "out", "--assignment", "playing-card"], { cwd });
  const scoreOf = (id: string) => JSON.parse(readFileSync(join(cwd, `out/scores/${id}.json`), "utf8")).assignments[0];
  expect(["a", "b", "c"].map(scoreOf)).toMatchObject([
    { score: 100 },
    { score: 100 },
    { status: "needs-review", score: null },
  ]);
});
