import { causeOf, InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { writeWhole } from "../base/write-file";
import { openClassFolder } from "../classroom/folder/class-folder";
import { isWithin, ownPlaceOf } from "../classroom/folder/places";
import { noticesOf } from "../classroom/notices";
import { forExport, reviewClass } from "../classroom/review-class";
import { describeUpload } from "../gradebook/describe-upload";
import { fillGradebook, type GradebookOptions } from "../gradebook/fill-gradebook";
import { counted } from "../report/wording";
import { warn } from "./run-report";

export interface GradebookCall extends GradebookOptions {
  out: string;
}

export function runGradebook(dir: string, exportPath: string, call: GradebookCall): void {
  const { out, map } = call;
  const replaced = [exportPath, map].find((input) => input && isWithin(out, input)) ?? ownPlaceOf(out, dir);
  if (replaced) throw new InputError(`--out ${out} would overwrite ${replaced}. Choose another name.`);
  const review = forExport(reviewClass(openClassFolder(dir)));
  const upload = fillGradebook(review, exportPath, call);
  writeWhole(out, upload.bytes);
  const warnings = noticesOf({ ...review, assignments: upload.target.assignments });
  try {
    upload.remember();
  } catch (error) {
    warnings.unshift(`${causeOf(error)} A later upload will take these grades for hand-typed ones.`);
  }
  const count = upload.decisions.filter(({ action }) => action === "write").length;
  const next = count === 0 ? "There is nothing to upload." : "Import it into the gradebook.";
  const waiting = upload.decisions.filter(({ action }) => action === "waiting").length;
  const leftOut = waiting > 0 ? `, and left out ${counted(waiting, "student")} with no final grade` : "";
  console.log(
    `${describeUpload(upload)}\nWrote ${counted(count, "grade")} to ${printableLine(out)}${leftOut}. ${next}`,
  );
  for (const line of upload.advice) console.log(printableLine(line));
  warn(warnings);
}
