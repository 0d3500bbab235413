import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../src/base/text-encoding";
import { describeUpload } from "../../src/gradebook/describe-upload";
import { fillGradebook, type GradebookOptions } from "../../src/gradebook/fill-gradebook";
import type { Platform } from "../../src/platforms/download";
import { type FakeStudent, fileWith, gradeFake, review } from "../classroom/fake-class";

/** Grades a class and fills an export with its scores. `map`, `roster` and `overrides` are the files' text. */
export async function fill(
  platform: Platform,
  students: FakeStudent[],
  exported: string | Buffer,
  {
    map,
    roster,
    overrides,
    dir: given,
    ...options
  }: GradebookOptions & { dir?: string; roster?: string; overrides?: string } = {},
) {
  const { dir } = await gradeFake(students, { platform, roster, dir: given });
  if (overrides) writeFileSync(join(dir, "overrides.csv"), overrides);
  const upload = fillGradebook(review(dir), fileWith(exported), { ...options, map: map && fileWith(map) });
  upload.remember();
  const written = upload.decisions.filter(({ action }) => action === "write");
  return {
    dir,
    bytes: upload.bytes,
    text: decodeText(upload.bytes).text,
    printed: [describeUpload(upload), ...upload.advice].join("\n"),
    /** By the export's own id. */
    grades: Object.fromEntries(written.map(({ person, grade }) => [person.keys[0].value, grade])),
  };
}

export const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Cards (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Sample, Ada",11,0012,asample,A,4.00,,80.00
"Mockup, Ben",12,0011,bmockup,A,,,
`;

export const MOODLE = `\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 11","Ada Sample",ada@example.edu,Submitted,,20.00,Yes,"  Keep ""this"",
please "
"Participant 12","Ben Mockup",ben@example.edu,Submitted,,20.00,Yes,
`;

export const BLACKBOARD = `"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 25 Score] |1","Cards [Total Pts: 20 Score] |409"
"Sample","Ada","asample","0012","4.00","Needs Grading"
"Mockup","Ben","bmockup","0011","",""
`;

export const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Cards Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator
#0012,#asample,Sample,Ada,,#
#0021,#jexample,Example,Jo,,#
#0022,#jexample2,Example,Jo,,#
`;
