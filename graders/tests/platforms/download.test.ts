import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSubmission } from "../../src/intake/read-submission";
import { openDownload } from "../../src/platforms/download";
import { CARD, card, found, info, readAll, readZipped, review, saved } from "../intake/samples";
import { scratch } from "../support/cli";
import { zip } from "../support/zip";

const DOWNLOADS = {
  plain: { "1/Card.ts": CARD, "2.zip": zip({ "Card.ts": card(2) }) },
  canvas: { "quillmara_1_91_Card.ts": CARD, "vosskit_2_92_work.zip": zip({ "Card.ts": card(2) }) },
  moodle: { "Mara Quill_1_assignsubmission_file/Card.ts": CARD, "Kit Voss_2_assignsubmission_file/Card.ts": card(2) },
  blackboard: { "A_1_attempt_2026-10-09-23-41-07_Card.ts": CARD, "A_2_attempt_2026-10-09-23-41-07_Card.ts": card(2) },
  brightspace: {
    "1-9 - Mara Quill - Oct 9, 2026 1141 PM/Card.ts": CARD,
    "2-9 - Kit Voss - Oct 9, 2026 141 PM/Card.ts": card(2),
  },
  gradescope: {
    "submission_7/Card.ts": CARD,
    "submission_8/Card.ts": card(2),
    "submission_metadata.yml":
      "submission_7:\n  :submitters:\n  - :sid: 1\nsubmission_8:\n  :submitters:\n  - :sid: 2\n",
  },
};

describe.each(Object.entries(DOWNLOADS))("a %s download", (platform, files) => {
  const inParent = Object.fromEntries(Object.entries(files).map(([path, content]) => [`export/${path}`, content]));

  test.each([
    ["as it came", () => saved("all.zip", zip(files))],
    ["unzipped", () => scratch(files)],
    ["unzipped into a folder", () => scratch(inParent)],
    [
      "zipped again on a Mac",
      () => saved("all.zip", zip({ ...inParent, "__MACOSX/export/._x": "", "export/.DS_Store": "" })),
    ],
    ["alone in a folder", () => scratch({ "all.zip": zip(files) })],
  ])("gives the clean files %s", async (_, path) => {
    const download = await readAll(path());
    expect(download).toMatchObject({
      platform,
      students: [
        { id: "1", located: found("Card.ts") },
        { id: "2", located: found("Card.ts", [], card(2)) },
      ],
    });
    expect(download.unused.filter(({ expected }) => !expected)).toEqual([]);
  });

  test("is refused when it has a password", async () => {
    const locked = zip(Object.entries(inParent).map(([path, content]) => [path, { content, flags: 1 }]));
    for (const path of [saved("all.zip", locked), scratch({ "all.zip": locked })])
      await expect(openDownload(path)).rejects.toThrow(/^cannot read .*: the zip is encrypted with a password/);
  });

  test("reports an entry that is nobody's", async () => {
    const { unused } = await readZipped({ ...inParent, "export/stray.pdf": "" });
    expect(unused).toEqual([{ entry: "export/stray.pdf", reason: expect.any(String), expected: false }]);
  });
});

describe("a plain folder", () => {
  test("each student is read as that folder or zip alone would be", async () => {
    const folder = scratch({ "mara/src/Card.ts": CARD, "mara/.git/HEAD": "", "kit.zip": zip({ "hw/Card.ts": CARD }) });
    const { students } = await openDownload(folder);
    const alone = await Promise.all(["kit.zip", "mara"].map((name) => readSubmission(join(folder, name))));
    expect(await Promise.all(students.map(({ read }) => read()))).toEqual(alone);
  });

  test("single files and unreadable work are students, and none affects another", async () => {
    const { students } = await readAll(
      scratch({
        "a.ts": CARD,
        "b.ts.txt": CARD,
        "c.rar": "",
        "d.zip": "PK",
        "e.java": "",
        "f/README.md": "",
        "jest.config.js": "",
      }),
    );
    expect(students.map(({ id, located }) => `${id} ${located.kind}`)).toEqual([
      "a found",
      "b found",
      "c needs-review",
      "d needs-review",
      "e needs-review",
      "f missing",
    ]);
  });

  test("a zip beside its unzipped folder is one student", async () => {
    const { students } = await readAll(scratch({ "mara/Card.ts": CARD, "mara.zip": zip({ "Card.ts": CARD }) }));
    expect(students).toMatchObject([
      { id: "mara", located: { kind: "found", notes: [info("mara and mara.zip together")] } },
    ]);
  });

  test.each([["mara/src/Card.ts"], ["mara/Card.ts"], ["mara/project/src/Card.ts"]])(
    "%s is a class of one",
    async (path) => {
      expect((await readAll(scratch({ [path]: CARD }))).students).toMatchObject([{ id: "mara" }]);
    },
  );

  test("dates in names are not taken for Canvas ids", async () => {
    const work = zip({ "Card.ts": CARD });
    const { students } = await readZipped({ "mara_2026_10_hw.zip": work, "kit_2026_10_hw.zip": work });
    expect(students.map(({ id }) => id)).toEqual(["kit_2026_10_hw", "mara_2026_10_hw"]);
  });

  test("files are read when they are asked for, and a folder that has gone costs only its student", async () => {
    const folder = scratch({ "kit/Card.ts": CARD, "mara/Card.ts": CARD });
    const [kit, mara] = (await openDownload(folder)).students;
    rmSync(join(folder, "kit"), { recursive: true });
    writeFileSync(join(folder, "mara/Card.ts"), card(2));
    expect((await kit.read()).unread).toEqual([{ path: "", kind: "container", cause: "it does not exist" }]);
    expect((await mara.read()).files).toEqual([{ path: "Card.ts", text: card(2) }]);
  });
});

test("damage to one entry of a download costs only its student", async () => {
  const { students } = await readZipped({ ...DOWNLOADS.canvas, "quillmara_1_91_Card.ts": { content: CARD, crc: 1 } });
  expect(students.map(({ located }) => located)).toEqual([
    { kind: "needs-review", notes: [review("damaged")] },
    found("Card.ts", [], card(2)),
  ]);
});

test("3,000 students can be read at once, and each gets their own file", async () => {
  const ids = Array.from({ length: 3000 }, (_, index) => 40000 + index);
  const { students } = await readAll(
    saved(
      "all.zip",
      zip(
        ids.map((id) => [`someone_${id}_9${id}_Card-1.ts`, card(id)]),
        { compress: false },
      ),
    ),
  );
  expect(students.map(({ id, files }) => [id, files["Card.ts"]])).toEqual(ids.map((id) => [String(id), card(id)]));
});

test.each([
  ["a project", () => scratch({ "src/Card.ts": CARD, "tests/Card.test.ts": "" }), "looks like one submission"],
  [
    "one program's files",
    () => scratch({ "Card.ts": `import "./names";${CARD}`, "names.ts": "" }),
    "looks like one submission",
  ],
  ["a source file", () => saved("Card.ts", CARD), "is not a folder or a zip"],
  ["an empty folder", () => scratch(), "holds no submissions"],
  ["only documents", () => saved("all.zip", zip({ "roster.csv": "" })), "holds no submissions"],
  ["a damaged zip", () => saved("all.zip", "PK"), "damaged"],
  ["a .rar", () => saved("all.rar", ""), ".rar archive"],
  ["a path that does not exist", () => "no/such/class", "it does not exist"],
])("%s is refused as a class", async (_, path, message) => {
  await expect(openDownload(path())).rejects.toThrow(message);
});
