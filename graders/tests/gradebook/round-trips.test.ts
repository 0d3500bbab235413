import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ONLY_CARDS, RIGHT, SYNTAX_ERROR, TYPE_ERROR } from "../classroom/cards";
import { rollcall, scratch } from "../support/cli";
import { zip } from "../support/zip";

const receipt = (name: string) => `Name: ${name}\nAssignment: Lab_1\n`;
const submitter = (folder: string, name: string, id: string) =>
  `${folder}:\n  :submitters:\n  - :name: ${name}\n    ${id}\n  :created_at: 2026-10-09 23:41:07.000000000 Z\n`;

const MOODLE = (ada: string, ben: string) => `\uFEFFIdentifier,"Full name","Email address",Grade,"Maximum Grade"
"Participant 5501","Ada Sample",ada@example.edu,${ada},20.00
"Participant 5502","Ben Mockup",ben@example.edu,${ben},20.00
`;
const BLACKBOARD = (ada: string, ben: string) => `"Username","Student ID","PlayingCard [Total Pts: 20 Score] |409001"
"a_sample","0071","${ada}"
"bmockup","0072","${ben}"
`;

test.each<[string, Record<string, string>, string, string]>([
  [
    "Moodle",
    {
      "Ada Sample_5501_assignsubmission_file/PlayingCard.ts": RIGHT,
      "Ben Mockup_5502_assignsubmission_file/PlayingCard.ts": TYPE_ERROR,
    },
    MOODLE("", ""),
    MOODLE("20.00", "19.00"),
  ],
  [
    "Blackboard",
    {
      "Lab_1_a_sample_attempt_2026-10-08-10-00-00.txt": receipt("Ada Sample (a_sample)"),
      "Lab_1_a_sample_attempt_2026-10-08-10-00-00_PlayingCard.ts": SYNTAX_ERROR,
      "Lab_1_a_sample_attempt_2026-10-09-23-41-07.txt": receipt("Ada Sample (a_sample)"),
      "Lab_1_a_sample_attempt_2026-10-09-23-41-07_PlayingCard.ts": RIGHT,
      "Lab_1_bmockup_attempt_2026-10-09-09-00-00.txt": receipt("Ben Mockup (bmockup)"),
      "Lab_1_bmockup_attempt_2026-10-09-09-00-00_PlayingCard.ts": TYPE_ERROR,
    },
    BLACKBOARD("", ""),
    BLACKBOARD("20.00", "19.00"),
  ],
  [
    "Brightspace",
    {
      "70412-9001 - Ada Sample - Oct 9, 2026 941 AM/PlayingCard.ts": SYNTAX_ERROR,
      "70412-9001 - Ada Sample - Oct 9, 2026 1141 PM/PlayingCard.ts": RIGHT,
      "70413-9001 - Ben Mockup - Oct 9, 2026 100 PM/PlayingCard.ts": TYPE_ERROR,
      "index.html": "",
    },
    `OrgDefinedId,Last Name,First Name,PlayingCard Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator
#0071,Sample,Ada,,#
#0072,Mockup,Ben,,#
`,
    "OrgDefinedId,PlayingCard Points Grade,End-of-Line Indicator\n#0071,20.00,#\n#0072,19.00,#\n",
  ],
  [
    "Gradescope",
    {
      "export/submission_301/PlayingCard.ts": RIGHT,
      "export/submission_302/PlayingCard.ts": TYPE_ERROR,
      "export/submission_metadata.yml":
        submitter("submission_301", "Ada Sample", ":sid: 0071") +
        submitter("submission_302", "Ben Mockup", ":sid: '0072'"),
    },
    BLACKBOARD("", ""),
    BLACKBOARD("20.00", "19.00"),
  ],
])("a %s download becomes the right upload in two commands", async (platform, files, exported, upload) => {
  const cwd = scratch({ "download.zip": await zip(files), "export.csv": exported });
  expect(rollcall(["class", "download.zip", "--out", "out", "--jobs", "1", ...ONLY_CARDS], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`2 submissions from a ${platform} download`),
  });
  expect(rollcall(["gradebook", "out", "export.csv", "--out", "upload.csv"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "upload.csv"), "utf8")).toBe(upload);
});
